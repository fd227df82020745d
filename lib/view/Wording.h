#pragma once

#include "model/FieldValues.h"

// How the map and the panels put things in words.

namespace starwright {

/// A distance with its unit and no more digits than matter.
QString displayDistance(double distanceLy);

} // namespace starwright
