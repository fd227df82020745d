#pragma once

#include "core/Random.h"
#include "model/Galaxy.h"
#include "model/StarSystem.h"
#include "model/SystemSeed.h"

namespace starwright {

/// The counts that filters need. They are drawn when a star is made; the bodies are fitted to them on demand.
struct PlanetCounts {
    std::uint8_t planets = 0;
    std::uint8_t habitable = 0;
};

/// Believable counts for a star of this mass and magnitude. There is always at least one planet.
PlanetCounts drawPlanetCounts(double massSolar, double magnitude, Random& random);

/// The system of the star in `row`: the stored one, or else one that follows from the star's SystemSeed and counts
/// alone. Either has as many stations as the star's count says, and adding or removing one changes no other body.
StarSystem systemOf(const Galaxy& galaxy, Row row);

/// The same, with `starNameMark` wherever a name follows the star's.
StarSystem markedSystemOf(const Galaxy& galaxy, Row row);

} // namespace starwright
