#pragma once

#include "view/stars/Light.h"

namespace starwright {

/// For each `StarLook::brightness`, the star's real light in suns.
extern const std::array<float, 256> luminosities;

/// A star's real light in suns, to an eighth of a magnitude, where `StarLook::flux` is compressed.
inline float luminosityOf(StarLook look)
{
    return luminosities[look.brightness];
}

} // namespace starwright
