#pragma once

#include "model/Kepler.h"

namespace starwright {

/// Where a body is on `day`, seen from its parent.
inline Vec3 positionOnDayAu(const Orbit& orbit, double day)
{
    return pointOnOrbitAu(orbit, eccentricAnomaly(orbit, day));
}

} // namespace starwright
