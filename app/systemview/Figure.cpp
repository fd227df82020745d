#include "systemview/Figure.h"

#include "core/Units.h"
#include "model/Kepler.h"

#include <cmath>

namespace starwright {

Ellipse Ellipse::of(const Orbit& orbit)
{
    const Vec3 nearest = pointOnOrbitAu(orbit, 0);
    const Vec3 center = (nearest + pointOnOrbitAu(orbit, fullTurnRadians / 2)) / 2.0;
    return {center, nearest - center, pointOnOrbitAu(orbit, fullTurnRadians / 4) - center};
}

Vec3 Ellipse::at(double anomalyRadians) const
{
    return center + major * std::cos(anomalyRadians) + minor * std::sin(anomalyRadians);
}

double Ellipse::extent(const Vec3& direction) const
{
    return glm::dot(center, direction) + std::hypot(glm::dot(major, direction), glm::dot(minor, direction));
}

Vec3 poleOf(const Orbit& orbit)
{
    const Ellipse circle = Ellipse::of(
        {.semiMajorAxisAu = 1, .inclinationDeg = orbit.inclinationDeg, .ascendingNodeDeg = orbit.ascendingNodeDeg});
    return glm::cross(circle.major, circle.minor);
}

} // namespace starwright
