#pragma once

#include "model/StarSystem.h"
#include "model/SystemSeed.h"

namespace starwright {

/// Another star of a generated system.
struct Companion {
    Body star;   ///< With no id, parent, name or orbit.
    Orbit orbit; ///< Relative to what it is paired with.
};

/// A star so near to `primary` that planets go round both, and leave the habitable zone free. Most stars have none.
std::optional<Companion> drawCloseCompanion(const SystemSeed& seed, const Body& primary);

/// A star so far off that orbits within `reachAu` of `primary`, or of its close pair, last. Most stars have none.
std::optional<Companion> drawWideCompanion(const SystemSeed& seed, const Body& primary, bool isPaired, double reachAu);

/// Sets two stars or barycentres going round their barycentre, given the orbit of `second` relative to `first`.
void shareOrbit(Body& first, Body& second, const Orbit& relative);

} // namespace starwright
