#include "systemview/SystemScene.h"

#include <cmath>

namespace starwright {

double daysPerSecond(const StarSystem& system)
{
    constexpr double secondsPerOrbit = 8;
    // Planets set the pace. Without any, whatever goes round the root does.
    for (const bool wantsPlanets : {true, false}) {
        double shortestDays = std::numeric_limits<double>::infinity();
        for (const Body& body : system.bodies) {
            const bool counts = wantsPlanets ? body.kind == BodyKind::Planet : body.parent == system.bodies.front().id;
            if (counts && body.orbit.periodDays > 0)
                shortestDays = std::min(shortestDays, body.orbit.periodDays);
        }
        if (std::isfinite(shortestDays))
            return shortestDays / secondsPerOrbit;
    }
    return 1;
}

} // namespace starwright
