#pragma once

#include "view/overlays/OverlayFrame.h"

namespace starwright {

/// Where the stars crowd, and their light would drown a lane's, draws the galaxy's few wormholes and hand-drawn lanes
/// over them, with a dark edge.
void addSpecialLanes(OverlayFrame& frame);

} // namespace starwright
