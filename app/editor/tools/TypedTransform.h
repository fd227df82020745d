#pragma once

#include "model/ShownUnit.h"
#include "ops/stars/Transform.h"

// The parts of a transform as the user types them, in the user's locale and unit of length.

namespace starwright {

/// Two or three lengths. They are returned in light years.
Result<Vec3> readOffset(const QString& typed);
Result<double> readAngle(const QString& typed);
/// One factor, or three.
Result<Vec3> readScale(const QString& typed);
/// A point, or the position of the star of that name.
Result<Vec3> readPivot(const Galaxy& galaxy, const QString& typed);

/// How three numbers are written in the user's locale, for hints.
QString offsetExample();

} // namespace starwright
