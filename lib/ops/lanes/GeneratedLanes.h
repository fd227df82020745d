#pragma once

#include "navigation/NeighborLinks.h"
#include "navigation/Network.h"
#include "ops/Draft.h"

// The steps that laying, joining and mending a network share. None of them touches a hand-made lane.

namespace starwright {

/// Cuts the generated lanes between two of `stars`, but for any that `stay`, and returns how many.
std::int64_t cutGeneratedLanes(Draft& draft, const StarSet& stars, const std::function<bool(StarPair)>& stay = {});

/// Gives a lane to each pair that has none, and returns how many. It warns of any longer than `maxLengthLy`,
/// and of crossings.
std::int64_t addGeneratedLanes(Draft& draft, const ChosenNetwork& network, std::optional<double> maxLengthLy,
                               Report& report);

/// Drops the links that have an end outside `stars`.
void keepLinksAmong(std::vector<NeighborLink>& links, const StarSet& stars);

} // namespace starwright
