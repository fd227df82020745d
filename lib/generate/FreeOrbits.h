#pragma once

#include "model/StarSystem.h"

// Where there is room in a system for one more body.

namespace starwright {

/// How far from `host` its satellites get, or its own extent if that is more.
double reachAu(const StarSystem& system, const Body& host);

/// The widest orbit round `host` that the pull of its own parent or partner leaves in peace. The root has no limit.
double widestOrbitAu(const StarSystem& system, const Body& host);

/// Puts `body`, which is not yet in `system`, on a circle round `parent` that is clear of all else, as far as there is
/// room. It gets the period of that orbit, and a belt a width that fits. A habitable planet goes into the
/// habitable zone if that has a gap.
void putInFreeOrbit(const StarSystem& system, Body& body, BodyId parent);

/// The period by Kepler's third law, to a sensible number of digits.
double tidyPeriodDays(const StarSystem& system, const Body& body);

} // namespace starwright
