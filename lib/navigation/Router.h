#pragma once

#include "navigation/TravelMap.h"

namespace starwright {

/// A Journey whose stars have been looked up and whose queries have been run.
struct RouteRequest {
    std::vector<Row> stops{}; ///< The start, any waypoints, and the end.
    Drive drive{};
    Journey::Objective objective = Journey::Objective::Jumps;
    StarSet avoided{}; ///< The stops themselves are never avoided.
    StarSet refuelStars{};
    /// The most jumps on one tank; zero for no limit. The ship starts full, fills up at each of `refuelStars` and
    /// nowhere else, and may arrive empty.
    int refuelEvery = 0;
};

/// A hop that the drive cannot make.
struct RouteGap {
    Row from = 0;
    Row to = 0;

    bool operator==(const RouteGap&) const = default;
};

/// The way through a request's stops, or why there is none.
struct Route {
    bool isFound = false;
    std::vector<Row> stars{};     ///< From the start to the end, with each waypoint once where it is passed.
    std::vector<double> hopsLy{}; ///< The length of each jump. A wormhole's is 0.
    double distanceLy = 0;

    // The rest is given only when no route is found.

    std::size_t blockedLeg = 0; ///< The first stop from which the next cannot be reached.
    StarSet reached{};          ///< What can be reached from that stop, itself included.
    /// The hop that takes `rangeNeededLy`. It may lie beyond smaller gaps, and so start outside `reached`. For the
    /// lanes drive, the shortest new lane that would open the blocked leg. None if only fuel is lacking and no range
    /// helps.
    std::optional<RouteGap> gap{};
    /// The least range with which the whole request has a route. None for the lanes drive, or if no range would do.
    std::optional<double> rangeNeededLy{};

    int jumps() const { return int(hopsLy.size()); }
};

/// The route with the fewest jumps or the shortest distance, exactly. A wormhole is one jump of 0 ly, and only the
/// lanes drive follows ordinary lanes. Fails for a bad drive, for fewer than two stops, or when cancelled.
///
/// Among routes with the fewest jumps, the lanes drive takes the shortest. The others take the first that they find,
/// and straighten it star by star. The same galaxy and request always give the same route.
Result<Route> findRoute(const Galaxy& galaxy, const RouteRequest& request, Progress& progress);
/// The same on a map that is kept between searches, which must suit the request's drive. Ties may fall differently.
Result<Route> findRoute(const TravelMap& map, const RouteRequest& request, Progress& progress);

} // namespace starwright
