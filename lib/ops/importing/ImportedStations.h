#pragma once

#include "ops/Draft.h"
#include "ops/importing/JoinedImport.h"

namespace starwright {

/// Stores the listed stations in their stars' systems, and returns how many there are. A row updates a station of its
/// name that the star had. Of `newStars`, whose table may have counted their stations, it first names those.
int addImportedStations(Draft& draft, JoinedImport& joined, const StarSet& newStars);

} // namespace starwright
