#pragma once

#include "generate/Systems.h"

namespace starwright {

/// Only a designer or an import gives a star more.
inline constexpr std::uint8_t mostGeneratedPlanets = 9;

/// Fits bodies to the counts. There are never more habitable planets than planets, whatever `counts` says.
///
/// Barycentres come first, then the star and any close companion. Planets and belts follow from the star outward, each
/// planet with its ring and moons; then a wide companion, and last the stations. A star with no planets has no
/// companions. The system has no `oddities`, and every value is rounded to a few digits.
StarSystem buildSystem(std::string_view starName, const SystemSeed& seed, PlanetCounts counts, int stations);

} // namespace starwright
