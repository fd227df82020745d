#pragma once

#include "navigation/HopGraph.h"

namespace starwright {

/// The hop of a route that takes the most range.
struct Bottleneck {
    Site from = noSite;
    Site to = noSite;
    double rangeLy = 0;
};

/// None if `rangeLy` gets a ship from `start` to `goal`. Otherwise the hop that takes the least range which does. It
/// knows nothing of fuel, and neither end may be among the rows `avoided`.
std::optional<Bottleneck> findBottleneck(const HopGraph& graph, Site start, Site goal, double rangeLy,
                                         const StarSet& avoided, Progress& progress);

} // namespace starwright
