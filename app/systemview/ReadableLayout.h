#pragma once

#include "systemview/Figure.h"

// The readable scale, whose unit is about one small planet's radius. Bodies are enlarged, and orbits are rounder and
// almost evenly spaced. Order, tilt and each body's place on its orbit are kept, but what is too quick for the eye is
// slowed.

namespace starwright {

/// The radius at which `body` is drawn. `parent` is null for the root, and `partner` unless it is one of a pair.
double readableRadius(const Body& body, const Figure* parent, const Body* parentBody, const Body* partner);

/// Gives the children of `host`, whose reaches are known and whose orbits are still true, orbits that cross only where
/// the true ones do. Sets the host's reach and scale.
void spaceChildren(Figure& host, std::vector<Figure>& figures, double daysPerSecond);

} // namespace starwright
