#pragma once

#include "view/overlays/OverlayFrame.h"

namespace starwright {

/// Takes the space under the scene's route, so that its line strikes through no text that is placed afterwards.
void reserveRouteLine(OverlayFrame& frame);

/// Draws the scene's route as a bright line, and names its two ends.
/// `named` holds the stars that have their names already, and gains those that get one.
void addRouteLine(OverlayFrame& frame, std::vector<Row>& named);

/// Names the route's other stars in the same way, as far as there is room.
void addHopNames(OverlayFrame& frame, std::vector<Row>& named);

} // namespace starwright
