#pragma once

#include "formats/exoplanets/ExoplanetXml.h"
#include "model/SpectralType.h"
#include "model/StarSystem.h"

#include <set>

// What the catalogue's stars, planets and moons are like, where it gives only some of their values.

namespace starwright {

/// An estimate, with no more digits than it deserves.
double estimate(double value);

/// As the catalogue has it, or else the type of a dwarf with the star's temperature or mass; empty if it has neither.
std::string spectralOf(const CatalogueEntry& star);

/// A body with its kind, mass, radius and light. A planet or a moon is a giant, or else rocky until `setClimate`.
struct SizedBody {
    Body body;
    bool isEstimated = false;
};

SizedBody sizedStar(const CatalogueEntry& star);
SizedBody sizedWorld(const CatalogueEntry& world);

/// Gives the solid planets and moons their surfaces, and finds the habitable planets. One whose orbit was
/// guessed is never habitable.
void setClimate(StarSystem& system, const std::set<BodyId>& guessedOrbits);

} // namespace starwright
