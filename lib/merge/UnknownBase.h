#pragma once

#include "merge/Merge.h"

// Merging for a designer who does not have the base, or is not sure of it.

namespace starwright {

/// Which differences are conflicts where nothing tells who changed what.
enum class Questions {
    AboutEveryDifference,
    /// Work that only one side shows is kept without a question, even if the other side has in truth removed it.
    WhereBothWorked,
};

/// Merges two copies of one galaxy without knowing who changed what. A pin stays if either side has it. A star that
/// only one side has is new unless the other has retired its id; then it goes, but is a conflict if it holds work.
Result<MergeOutcome> mergeWithoutBase(const Galaxy& ours, const Galaxy& theirs, const MergeResolutions& resolutions,
                                      Progress& progress, Questions questions = Questions::AboutEveryDifference);

/// Fails if `base` has stars that a side has neither kept nor retired, which a merge would take for deleted there.
/// Not every wrong base can be found out so.
Result<Done> checkCouldBeBase(const Galaxy& base, const Galaxy& ours, const Galaxy& theirs);

} // namespace starwright
