#pragma once

#include "render/CubeMap.h"
#include "view/stars/StarField.h"

namespace starwright {

/// From where to see the sky, and how to draw it.
struct SkyView {
    static constexpr int minFacePx = 16;
    static constexpr int maxFacePx = 4096;

    Vec3 eye; ///< Any point. Stars that lie exactly there have no direction, and are left out.
    int facePx = 1024;
    double exposureStops = 0; ///< Added to the automatic exposure, which is one for all faces.
    glm::dmat3 axes{1};       ///< The cube's x, y and z in the galaxy's frame, as columns.
    /// Faint specks for far galaxies, the same from everywhere. Like the gas they are decoration: above and below a
    /// disc of 200,000 stars there are only a few dozen real ones.
    bool hasBackground = true;
    StarSet leftOut{}; ///< Stars that are drawn by other means. They still count toward the exposure.
};

/// The galaxy as it looks from a point within it, with the map's colours, glow, gas and tone curve. `field` must have
/// been told of the galaxy's changes. It needs neither OpenGL nor a display, and may run on any thread.
Result<CubeMap> drawSky(const Galaxy& galaxy, const StarField& field, const SkyView& view, Progress& progress);

} // namespace starwright
