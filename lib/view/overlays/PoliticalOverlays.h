#pragma once

#include "view/overlays/OverlayFrame.h"

// The lines and the lettering of the political map.

namespace starwright {

/// The territories' borders. They change only with the scene and the camera, so they are drawn into the kept picture of
/// the stars, and cost nothing while the cursor moves.
std::vector<Overlay> borderOverlays(const MapScene& scene, const Camera& camera);

/// Adds the factions' names, and a mark on each capital. A capital that is not among `named` gets its name, and joins
/// them.
void addFactions(OverlayFrame& frame, std::vector<Row>& named);

} // namespace starwright
