#pragma once

#include "formats/Equatorial.h"
#include "formats/table/TableRow.h"

namespace starwright {

/// The unit vector, in the equatorial frame, toward a right ascension and a declination.
Vec3 skyDirection(double raDeg, double decDeg);

/// Where the star in `row` is, in light years and the galactic frame; none if its distance is unknown.
/// Throws an Error for a value that is wrong.
std::optional<Vec3> positionOf(const TableRow& row);

} // namespace starwright
