#pragma once

#include "model/StarSystem.h"

#include <QString>

// What follows from a system's masses, orbits and light. A body that is passed with a system need not be in it yet, but
// its parent must be.

namespace starwright {

inline constexpr double sunRadiusKm = 695'700;
inline constexpr double sunTemperatureK = 5772;
inline constexpr double earthMassSolar = 3.003e-6;
inline constexpr double earthRadiusKm = 6371;

/// Distances from a star or a pair of stars.
struct Zones {
    double habitableFromAu = 0;
    double habitableToAu = 0;
    double frostLineAu = 0;
};

/// Light thins with the square of distance, so any other star's zones are these times the root of its luminosity.
inline constexpr Zones sunZones{0.85, 1.6, 2.7};

/// Whether `body` is a star or a barycentre.
inline bool isStellar(const Body& body)
{
    return body.kind == BodyKind::Star || body.kind == BodyKind::Barycenter;
}

/// A barycentre's pair is the first two of its children that are stellar. Null unless `body` is one of such a pair.
const Body* partnerOf(const StarSystem& system, const Body& body);

/// The temperature of a star's surface, by the Stefan-Boltzmann law. Zero if it has no radius or no light.
double starTemperatureK(const Body& star);

/// The temperature at which a body as pale as the Earth, with no air, sheds the heat of the system's stars: 255 K for
/// the Earth. A moon has its planet's. For a star, that of its surface; zero for a barycentre.
double temperatureK(const StarSystem& system, const Body& body);

/// The zones of a star, or of all the stars under a barycentre. All zero for any other body.
Zones zonesAround(const StarSystem& system, BodyId host);

/// The period that Kepler's third law gives `body`. Zero for the root, or if neither it nor its parent has mass.
double keplerPeriodDays(const StarSystem& system, const Body& body);

/// Something about a body that is allowed, since this is fiction, but that nature would not do.
struct Oddity {
    BodyId body{};
    QString text{}; ///< A sentence in which "it" is the body.
};

/// In the order of the bodies. A generated system has none.
std::vector<Oddity> oddities(const StarSystem& system);

} // namespace starwright
