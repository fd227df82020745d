#pragma once

#include "view/stars/DetailPlan.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace starwright {

/// The picture of a bright star, whose light falls off as 1 / (1 + r² / core²)², like a star's in a photograph.
///
/// Energy is light summed over pixels. One unit in one pixel is shown a little above half brightness.
struct StarDisc {
    /// Above this a star would saturate its four pixels, so it grows into a disc.
    static constexpr float leastEnergy = 1.6F;

    float peak;
    float radiusPx;
    float perCoreArea;
    float perArea;

    StarDisc(float energy, float scale)
    {
        energy = std::min(energy, 1.5e5F * scale * scale);
        const float corePx = 0.3F + 0.36F * std::cbrt(energy);
        peak = energy / (std::numbers::pi_v<float> * corePx * corePx);
        radiusPx = std::min(corePx * 4.6F * std::sqrt(std::sqrt(peak)), float(maxStarRadiusPx) * scale);
        perCoreArea = 1 / (corePx * corePx);
        perArea = 1 / (radiusPx * radiusPx);
    }

    /// The share of the peak at a squared distance from the middle.
    float shareAt(float squaredPx) const
    {
        const float falloff = std::max(1 - squaredPx * perArea, 0.0F) / (1 + squaredPx * perCoreArea);
        return falloff * falloff;
    }
};

} // namespace starwright
