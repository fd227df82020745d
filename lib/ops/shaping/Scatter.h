#pragma once

#include "ops/shaping/Stroke.h"

namespace starwright {

/// Where a scattering brush drops stars along one copy of a stroke, thickest in the middle: `perClick` of them, and as
/// many again for each further width of the brush that the stroke goes. Throws if there is no room for them.
std::vector<Vec2> scatteredPoints(const Galaxy& galaxy, const Stroke& stroke, double perClick, std::uint64_t seed);

/// Stars at those points and their turned copies, without ids or names. Their heights and their age follow the stars
/// around. Each copy has the same kinds, systems and stations, so that a symmetric map is fair.
StarTable scatteredStars(const Galaxy& galaxy, const Stroke& stroke, double perClick, std::uint64_t seed);

} // namespace starwright
