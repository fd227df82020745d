#pragma once

#include "navigation/HopGraph.h"

namespace starwright {

/// One star of a route.
struct RouteStep {
    Site site;
    bool isByWormhole; ///< How the ship gets here.
    bool isStop;
};

} // namespace starwright
