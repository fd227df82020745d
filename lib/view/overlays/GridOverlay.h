#pragma once

#include "view/overlays/OverlayFrame.h"

namespace starwright {

/// Adds the grid's lines and addresses. Sectors fade in as they grow on screen, and quadrants' names give way to
/// theirs.
void addGrid(OverlayFrame& frame);

} // namespace starwright
