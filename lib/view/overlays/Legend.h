#pragma once

#include "view/overlays/OverlayFrame.h"

namespace starwright {

/// Adds, at the top left, what the stars' colours and the grid's lines mean.
void addLegend(OverlayFrame& frame);

} // namespace starwright
