#pragma once

#include "model/StarSystem.h"

#include <QString>

#include <array>
#include <string_view>

// What kinds of body and of surface are called.

namespace starwright {

/// As files and the command line write them, in the order of BodyKind and of Surface.
inline constexpr auto bodyKindNames =
    std::to_array<std::string_view>({"star", "planet", "moon", "belt", "station", "barycenter"});
inline constexpr auto surfaceNames =
    std::to_array<std::string_view>({"", "lava", "rocky", "desert", "ocean", "ice", "gas_giant", "ice_giant"});

/// What to call a body of `system` on screen, such as "Habitable planet" or "Ring".
QString displayKind(const StarSystem& system, const Body& body);

} // namespace starwright
