#pragma once

#include "view/Camera.h"
#include "view/stars/StarCloud.h"

namespace starwright {

/// How brightly to draw.
struct Exposure {
    double gain;      ///< The factor on every star's flux.
    double glowShare; ///< From 0 to 1: how far the stars merge into a glow.

    double graininess; ///< From 0 to 1: how far their picture needs the glow to look smooth.

    /// What gives a good picture of `cloud` from `camera`. It depends on nothing else, so a filter, thinning or a
    /// pause in the movement never changes it, and it varies smoothly as the camera moves.
    static Exposure automatic(const StarCloud& cloud, const Camera& camera);
};

} // namespace starwright
