#pragma once

#include "core/Vector.h"
#include "model/StarSystem.h"

#include <set>

namespace starwright {

/// The colour of empty space, as 0xRRGGBB.
inline constexpr unsigned systemMapBackground = 0x07090f;

enum class SystemScale {
    Readable, ///< Bodies are enlarged, and orbits almost evenly spaced.
    True,
};

/// All that the system map shows.
struct SystemScene {
    StarSystem system;
    Vec3 starColor{1};            ///< Of the primary star, in linear RGB. The others' follow from their temperatures.
    std::set<BodyId> oddBodies{}; ///< These get a warning mark.

    bool operator==(const SystemScene&) const = default;
};

/// The pace at which time plays in `system`: its quickest planet goes round in a few seconds.
double daysPerSecond(const StarSystem& system);

} // namespace starwright
