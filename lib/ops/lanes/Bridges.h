#pragma once

#include "navigation/Router.h"
#include "ops/Outcome.h"

namespace starwright {

/// Whether a journey's `route` is blocked by a gap that new stars could span.
bool canBeBridged(const Journey& journey, const Route& route);

/// Adds Sun-like stars across the gaps that block a journey, widest first, until it has a route. They are pinned, and
/// named "Bridge". It changes nothing if there is a route, and fails if that takes over 100 gaps or 1,000 stars.
Result<Outcome> addBridges(const Galaxy& galaxy, const Journey& journey, Progress& progress);

} // namespace starwright
