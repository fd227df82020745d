#pragma once

#include "review/Problems.h"

namespace starwright {

/// The stars of the lane network. Wormholes alone make none, since every drive uses them.
StarSet starsOnOrdinaryLanes(const Galaxy& galaxy);

/// The stars that have no way to the largest part of the network and back: islands, one-way traps, and stars that
/// should have lanes and have none. Throws if `progress` is cancelled.
std::vector<Problem> islandProblems(const Galaxy& galaxy, Progress& progress);

} // namespace starwright
