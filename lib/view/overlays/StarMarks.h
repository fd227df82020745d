#pragma once

#include "view/overlays/OverlayFrame.h"

// Overlays that single out stars.

namespace starwright {

/// Adds `>> name <<` over the marked star or, when it is off screen, an arrow toward it that calls `goThere` if
/// clicked.
void addMarker(OverlayFrame& frame, Row star, const std::function<void()>& goThere);

/// Rings the selected star, and names it unless it `isNamed` already.
void addSelection(OverlayFrame& frame, Row star, bool isNamed);

/// Names stars whose label has been forced on.
void addForcedLabels(OverlayFrame& frame, std::span<const Row> stars);

/// Adds a line from each star straight to the plane.
void addHeightLines(OverlayFrame& frame, std::span<const Row> stars);

/// Rings the star under the cursor in green and names it, taking out of `overlays` any label that is then in the way.
void addHover(std::vector<Overlay>& overlays, const Galaxy& galaxy, const Camera& camera, Lettering& lettering,
              Row star);

} // namespace starwright
