#pragma once

#include "core/Progress.h"
#include "model/Scope.h"
#include "ops/Draft.h"

namespace starwright {

inline constexpr std::string_view stationsPass = "stations";
inline constexpr double maxStationSpacingLy = 1e12;

struct PlaceStations {
    Scope scope;
    double share = 0.03;                 ///< Of the scope's stars, from 0 to 1.
    std::optional<std::int64_t> count{}; ///< If given, it holds instead of the share.
    double spacingLy = 0;                ///< From a new station to any other, in the scope or not.
    std::uint64_t seed = 1;
    bool replace = false; ///< First removes the scope's stations, but for those that were set by hand.
};

/// What placing stations comes to.
struct StationPlan {
    std::int64_t wanted = 0; ///< Stars of the scope that are to have a station.
    std::int64_t kept = 0;   ///< Those that have one already, and keep it.
    StarSet cleared{};       ///< Stars that lose their stations, though they may be among `placed` again.
    StarSet placed{};        ///< Stars that get one.
    Report report{};
};

/// Chooses the stars for `placeStations`, and changes nothing.
Result<StationPlan> planStations(const Galaxy& galaxy, const PlaceStations& request, Progress& progress);

/// Adds stations at random until the share or the count of the scope has one, so asking twice adds no more. It warns
/// if there is no room for so many. It pins nothing, and spares locked stars and stations that were set by hand.
Result<Outcome> placeStations(const Galaxy& galaxy, const PlaceStations& request, Progress& progress);

/// Gives the stars of `onto` that match the pass its share of stations, at its spacing from all others. It throws on
/// failure.
void layStations(Draft& draft, const Pass& pass, const StarSet& onto, Progress& progress);

} // namespace starwright
