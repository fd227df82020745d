#pragma once

#include "navigation/RouteStep.h"
#include "navigation/Router.h"

namespace starwright {

/// Shortens a route through open space by exchanging one star at a time for a better one. It keeps the number of jumps,
/// the stops, the wormholes and the turns at which the ship refuels.
void straighten(std::span<RouteStep> steps, const HopGraph& graph, const RouteRequest& request, Progress& progress);

} // namespace starwright
