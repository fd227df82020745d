#pragma once

#include "view/overlays/OverlayFrame.h"

namespace starwright {

/// Adds, at the bottom left, a bar of a round length at the distance of the camera's target.
void addScaleBar(OverlayFrame& frame);

} // namespace starwright
