#pragma once

#include "model/StarSystem.h"
#include "model/StarTable.h"

namespace starwright {

/// Adds or removes stations until `stored`, the stored system of the star in `row`, has as many as the star's count
/// says. Its names carry `starNameMark`. The result may be past a system's limits, which `checkSystem` tells.
void fitStations(StarSystem& stored, const StarTable& table, Row row);

} // namespace starwright
