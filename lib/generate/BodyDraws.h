#pragma once

#include "core/Random.h"
#include "model/StarSystem.h"

// How the numbers of generated bodies are drawn.

namespace starwright {

/// The streams of random numbers within one system. Each part has its own, so that none disturbs another.
enum SystemDraws : std::uint64_t { PlanetDraws, StationDraws, StationNameDraws, CompanionDraws };

/// `value` to so many significant digits, as the double that prints with just those.
double rounded(double value, int digits);

/// Between `low` and `high`, and more often near `low`.
inline double skewed(Random& random, double low, double high)
{
    const double share = random.uniform();
    return low + (high - low) * share * share;
}

/// An orbit of any orientation, as yet with no period.
Orbit drawOrbit(Random& random, double axisAu, double maxEccentricity, double maxInclinationDeg);

/// Whether a world is a giant, or else rocky, from its radius if that is known and otherwise from its mass.
Surface makeOf(std::optional<double> massSolar, std::optional<double> radiusKm);

/// The surface that suits the warmth, mass and habitability of a world that is no giant.
Surface solidSurface(const StarSystem& system, const Body& world);

/// The usual radius of a planet or a moon of this make and mass.
double typicalRadiusKm(Surface surface, double massSolar);

} // namespace starwright
