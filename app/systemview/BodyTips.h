#pragma once

#include "model/StarSystem.h"

#include <QString>

// How the system map puts bodies and distances in words.

namespace starwright {

/// Shorter distances are given in kilometres.
inline constexpr double leastShownAu = 0.01;

/// A distance within a system, with its unit.
QString displayOrbitSize(double au);

/// A body's name, kind, orbit and period, as lines of plain text.
QString describeBody(const StarSystem& system, const Body& body);

} // namespace starwright
