#pragma once

#include "ops/Draft.h"

namespace starwright {

struct GenerateSystems {
    StarSet stars;
    std::uint64_t seed = 1;
    double stationShare = 0; ///< Of those that get a system, and whose stations were not set by hand.
};

/// Gives planets to the stars that have none, such as imported ones. A lock prevents it, and so does a stored system,
/// unless that holds only stations, which are kept.
Result<Outcome> generateSystems(const Galaxy& galaxy, const GenerateSystems& request);

/// Replaces the planets of `stars`, stored ones too, as generated work.
void giveSystems(Draft& draft, const StarSet& stars, std::uint64_t seed);
/// Replaces their stations, so that about `share` of them have any.
void giveStations(Draft& draft, const StarSet& stars, double share, std::uint64_t seed);

} // namespace starwright
