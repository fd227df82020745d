#pragma once

#include "editor/compare/LiveComparison.h"
#include "merge/UnknownBase.h"

namespace starwright {

/// What a merge would do with the choices made so far.
struct MergePreview {
    MergeOutcome outcome;
    /// From ours to the result, in which ours stands wherever a conflict is open.
    std::shared_ptr<const Comparison> incoming;

    /// `questions` matters only without an ancestor.
    static Result<MergePreview> of(const std::optional<Galaxy>& ancestor, const Galaxy& ours, const Galaxy& theirs,
                                   const MergeResolutions& choices, Questions questions, Progress& progress);
};

} // namespace starwright
