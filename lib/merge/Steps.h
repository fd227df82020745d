#pragma once

#include "merge/Sides.h"

// The steps of a merge, in their order. The first five change the three galaxies until they agree on names, types,
// which old stars live and which may change, so that the rest can compare like with like.
namespace starwright::merging {

/// Repeats each side's renamings in the other two galaxies.
void alignNames(Sides& sides, Progress& progress);
/// The same for a field's new type, where the values allow it.
void alignTypes(Sides& sides, Progress& progress);
/// Settles the ids that both sides have given to a new star.
void alignNewStars(Sides& sides);
/// Deletes from all three the stars that go, and gives back to a side those that are to stay after all.
void alignDeletions(Sides& sides);
/// Settles the stars that one side has locked and the other has edited, or whose lanes it has drawn or cut. Where the
/// lock wins, that work is taken back.
void alignLocks(Sides& sides);

/// Merges member by member, with no regard to what one part needs of another.
Chart mergeCharts(Sides& sides, const Chart& base, const Chart& ours, const Chart& theirs);
/// Settles what one side has removed from `chart` while the other came to use it. `fieldsInUse` names the custom fields
/// in which each of `bothSides` has set values.
void settleUses(Sides& sides, Chart& chart, const std::array<std::set<std::string>, 2>& fieldsInUse);
/// Ours, with the merged chart and stars.
Galaxy mergeStars(Sides& sides, Chart chart);
/// The values of `systemFields` for a star whose system both sides have changed.
std::vector<Value> mergeSystem(Sides& sides, StarId star);
/// The system of a star of `galaxy`, in a few words.
QString systemWords(const Galaxy& galaxy, StarId star);
/// Settles the values from one side that the other side's factions, choices or ranges do not allow.
void settleMisfits(Sides& sides, Galaxy& merged);

} // namespace starwright::merging
