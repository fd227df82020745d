#pragma once

#include "render/LightPicture.h"
#include "view/stars/Exposure.h"

namespace starwright {

/// The share of light that dust of this optical depth stops. Some light lies in front of all but the thickest dust.
inline float shareStoppedBy(float depth)
{
    return 1 - 0.1F / (1 + 0.12F * depth) - 0.9F / (1 + depth * (1 + 0.5F * depth));
}

/// Paints the scene's glow, nebulae and dust into `pyramid[0]`, and returns where the canvas's tile lies in it.
/// There, `dust` is the share of light that is stopped.
///
/// Each level of the pyramid has half the resolution of the one before. A puff is added to the levels on which it is
/// about one texel wide, and the levels are then enlarged into each other, so a large puff costs no more than a small
/// one.
QRectF paintHaze(std::vector<LightBuffer>& pyramid, const MapScene& scene, const Canvas& canvas, Exposure exposure);

} // namespace starwright
