#pragma once

#include "render/LightPicture.h"
#include "render/Sky.h"

namespace starwright {

/// The glow, nebulae and dust of a sky, as light per solid angle, exposed for the whole of it.
///
/// As on the map, a puff is painted at the resolution at which it is a few texels wide, and the levels are enlarged
/// into each other. Here the outer texels lie on a face's edges, so neighbouring faces agree there at every level.
class SkyHaze {
public:
    /// Throws if it is cancelled.
    SkyHaze(const StarField& field, const SkyView& view, Progress& progress);

    /// Fills `row` as `LightPicture::haze` is filled, from the point `first` of a face's frame to the right.
    void readRow(std::size_t face, glm::vec2 first, float step, std::span<Light> row) const;
    /// How far away the light is of which half lies behind the dust.
    double dustDistanceLy() const { return m_dustDistanceLy; }

private:
    /// The factor on the light that gives a dark sky with a clear band.
    float meter() const;

    std::array<LightBuffer, 6> m_faces;
    double m_dustDistanceLy;
};

} // namespace starwright
