#pragma once

#include "navigation/Router.h"

namespace starwright {

/// Why `request` has no route; none if it has one. It is far quicker than a search for the best route that fails.
/// The request must not avoid its own stops. Throws if `progress` is cancelled.
std::optional<Route> findBlockage(const TravelMap& map, const RouteRequest& request, Progress& progress);

} // namespace starwright
