#pragma once

#include "view/overlays/OverlayFrame.h"

namespace starwright {

/// The corner of the map that a usual legend takes.
inline constexpr Vec2 legendCornerPx{160, 260};

/// Adds, at the top left, what the stars' colours and the grid's lines mean.
void addLegend(OverlayFrame& frame);

} // namespace starwright
