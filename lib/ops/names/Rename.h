#pragma once

#include "model/Scope.h"
#include "ops/Draft.h"
#include "ops/names/NewNames.h"

namespace starwright {

/// The kind of Pass that styled and patterned names record. Its settings are `seed`, and `style` or `pattern`.
inline constexpr std::string_view namesPassKind = "names";

struct RenameStars {
    Scope scope;
    Naming naming;
    std::uint64_t seed = 1;
    bool includesHandGiven = false;
};

/// What a rename will do, to be shown before it is done.
struct RenamePlan {
    RenameStars request;
    NewNames changes{};           ///< Its warnings say nothing of the two counts.
    std::int64_t sparedCount = 0; ///< Stars that keep a name that was given by hand.
    std::int64_t lockedCount = 0;
};

/// Finds new names that no other star has, in any case. The same request always gives the same names.
Result<RenamePlan> planRename(const Galaxy& galaxy, const RenameStars& request, Progress& progress);

/// Carries out a plan that was made for `galaxy` as it is now. It pins nothing. Replaced text counts as hand work;
/// styled and patterned names are generated work, even where they take the place of a hand-given name.
Result<Outcome> renameStars(const Galaxy& galaxy, const RenamePlan& plan);
/// Plans a rename and carries it out.
Result<Outcome> renameStars(const Galaxy& galaxy, const RenameStars& request, Progress& progress);

/// Puts a number after the name of all but one in each group of stars that share a name. The one that keeps it is
/// locked, or else was named by hand, or else is pinned, or else has the lowest id.
Result<Outcome> renameDuplicates(const Galaxy& galaxy, Progress& progress);

/// Lays a pass of kind "names" over those of `onto` that match it. Like `giveFreshNames`, it makes no duplicates,
/// leaves locked stars and hand-given names, and throws if it fails.
void layNames(Draft& draft, const Pass& pass, const StarSet& onto, Progress& progress);

/// Keeps the patterns of the chart's passes true to a custom field that is renamed.
void followFieldRenameInPatterns(Chart& chart, std::string_view oldName, std::string_view newName);

/// Gives `stars` names of the kinds that a generated galaxy has. Set their magnitudes and stations first.
void giveFreshNames(Draft& draft, const StarSet& stars, std::uint64_t seed, Progress& progress);

} // namespace starwright
