#pragma once

#include "view/MapScene.h"
#include "view/overlays/LabelSpace.h"
#include "view/overlays/Lettering.h"

namespace starwright {

/// One frame's overlays in the making. Whatever is added first gets first choice of the room for its texts.
struct OverlayFrame {
    const MapScene& scene;
    const Camera& camera;
    Lettering& lettering;
    LabelSpace space;
    std::vector<Overlay> below{}; ///< In the galaxy.
    std::vector<Overlay> above{}; ///< Fixed to the screen, on top of the rest.
};

/// The distance of the legend, the scale bar and the minimap from the edge of the map.
inline constexpr double edgeMarginPx = 12;

} // namespace starwright
