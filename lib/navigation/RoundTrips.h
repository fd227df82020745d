#pragma once

#include "navigation/RowPartition.h"

namespace starwright {

/// Joins the stars between which a ship can go there and back by the galaxy's lanes, heeding those that lead one way.
/// Stars that are `joined` already count as if a two-way lane joined them.
void joinRoundTrips(const Galaxy& galaxy, RowPartition& joined);

/// The galaxy's stars, joined by `joinRoundTrips` alone.
RowPartition roundTripParts(const Galaxy& galaxy);

} // namespace starwright
