#pragma once

#include "core/Progress.h"
#include "model/Scope.h"
#include "ops/Draft.h"

namespace starwright {

inline constexpr std::string_view territoriesPass = "territories";

struct GrowTerritories {
    Scope scope;
    std::uint64_t seed = 1;
    double roughness = 0.5;        ///< How far borders wander: from 0, for plain geometry, to 1.
    bool overwritePainted = false; ///< Also takes stars whose faction was set by hand, and forgets that it was.
};

/// Gives each star of the scope to the faction with the best claim (see `Claims`), or to none if no capital reaches
/// it. A capital goes to its own faction. It pins nothing, and passes over locked stars.
Result<Outcome> growTerritories(const Galaxy& galaxy, const GrowTerritories& request, Progress& progress);

/// Gives the stars of `onto` that match the pass the factions that growing would have given them at the time, whatever
/// has happened to capitals, weights and reaches since. It spares locked and painted stars, and throws on failure.
void layTerritories(Draft& draft, const Pass& pass, const StarSet& onto, Progress& progress);

/// The seed and the roughness with which territories were last grown, or else the defaults.
GrowTerritories lastGrowth(const Chart& chart);

/// Hands a faction's recorded territories to `newName`. If that is empty, they are laid as unclaimed.
void renameInTerritories(Chart& chart, std::string_view oldName, std::string_view newName);

} // namespace starwright
