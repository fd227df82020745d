#pragma once

#include "core/Vector.h"
#include "model/StarSystem.h"

// Two-body motion on closed orbits. Positions are relative to the parent, in the system's frame.

namespace starwright {

/// The period of two bodies that weigh `totalMassSolar` together, by Kepler's third law.
double orbitalPeriodDays(double semiMajorAxisAu, double totalMassSolar);

/// How far from `body` its own gravity rules over its parent's, at their closest approach.
double hillRadiusAu(const Body& body, double parentMassSolar);

/// The widest lasting orbit round `star` alone, when it is one of a barycentre's pair.
double stableWithinAu(const Body& star, const Body& partner);

/// The tightest lasting orbit round both of a barycentre's pair.
double stableBeyondAu(const Body& star, const Body& partner);

/// Solves Kepler's equation: how far round its ellipse a body is on `day`, in radians from -pi to pi.
/// A body with no period stays where it is on day 0.
double eccentricAnomaly(const Orbit& orbit, double day);

/// The point of the ellipse at an eccentric anomaly. Anomaly 0 is the point nearest to the parent.
Vec3 pointOnOrbitAu(const Orbit& orbit, double anomalyRadians);

} // namespace starwright
