#pragma once

#include "render/LightPicture.h"
#include "view/PoliticalMap.h"

namespace starwright {

/// The light of a territory's colour, well away from its border.
inline constexpr float washLight = 0.017F;

/// Tints `haze` with the territories' colours, at a `strength` from 0 to 1. The middle of its first texel lies at
/// `firstPx`, and the others `pxPerTexel` apart.
void paintWash(LightBuffer& haze, ScreenPoint firstPx, double pxPerTexel, const PoliticalMap& map, const Camera& camera,
               double strength);

} // namespace starwright
