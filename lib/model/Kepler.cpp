#include "model/Kepler.h"

#include "core/Units.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// `point` turned anticlockwise about the origin.
Vec2 turned(Vec2 point, double degrees)
{
    const double cosine = std::cos(degrees * radiansPerDegree);
    const double sine = std::sin(degrees * radiansPerDegree);
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

} // namespace

double orbitalPeriodDays(double semiMajorAxisAu, double totalMassSolar)
{
    return daysPerYear * semiMajorAxisAu * std::sqrt(semiMajorAxisAu / totalMassSolar);
}

double hillRadiusAu(const Body& body, double parentMassSolar)
{
    const double periapsisAu = body.orbit.semiMajorAxisAu * (1 - body.orbit.eccentricity);
    return periapsisAu * std::cbrt(body.massSolar / (3 * parentMassSolar));
}

// Both limits are Holman and Wiegert's fits to simulated orbits (1999).
double stableWithinAu(const Body& star, const Body& partner)
{
    const double e = star.orbit.eccentricity;
    const double share = partner.massSolar / (star.massSolar + partner.massSolar);
    const double fit = 0.464 - 0.631 * e + 0.15 * e * e + share * (-0.38 + 0.586 * e - 0.198 * e * e);
    return std::max(0.0, fit) * (star.orbit.semiMajorAxisAu + partner.orbit.semiMajorAxisAu);
}

double stableBeyondAu(const Body& star, const Body& partner)
{
    const double e = star.orbit.eccentricity;
    const double share = std::min(star.massSolar, partner.massSolar) / (star.massSolar + partner.massSolar);
    const double fit = 1.6 + 5.1 * e - 2.22 * e * e + share * (4.12 - 4.27 * e) + share * share * (4.61 * e * e - 5.09);
    return fit * (star.orbit.semiMajorAxisAu + partner.orbit.semiMajorAxisAu);
}

double eccentricAnomaly(const Orbit& orbit, double day)
{
    const double turns = orbit.meanAnomalyDeg / 360 + (orbit.periodDays > 0 ? day / orbit.periodDays : 0);
    const double meanAnomaly = std::remainder(turns, 1.0) * fullTurnRadians;

    // From the far end of the ellipse, Newton's method closes in from one side at any eccentricity below 1.
    constexpr int maxSteps = 64;
    double anomaly = std::copysign(std::numbers::pi, meanAnomaly);
    for (int step = 0; step < maxSteps; ++step) {
        const double correction = (anomaly - orbit.eccentricity * std::sin(anomaly) - meanAnomaly)
                                  / (1 - orbit.eccentricity * std::cos(anomaly));
        anomaly -= correction;
        if (std::abs(correction) < 1e-12)
            break;
    }
    return anomaly;
}

Vec3 pointOnOrbitAu(const Orbit& orbit, double anomalyRadians)
{
    const double eccentricity = orbit.eccentricity;
    const Vec2 onEllipse{std::cos(anomalyRadians) - eccentricity,
                         std::sin(anomalyRadians) * std::sqrt(1 - eccentricity * eccentricity)};
    const Vec2 fromNode = turned(orbit.semiMajorAxisAu * onEllipse, orbit.periapsisArgumentDeg);
    const Vec2 tilted = turned({fromNode.y, 0}, orbit.inclinationDeg);
    return {turned({fromNode.x, tilted.x}, orbit.ascendingNodeDeg), tilted.y};
}

} // namespace starwright
