#pragma once

#include "model/StarSystem.h"
#include "ops/Draft.h"

// Keeping a stored system and its star's counts in agreement.

namespace starwright {

/// The value of `Field::System` for a system whose names carry `starNameMark`. It throws, naming the star in `row`, if
/// the system cannot be stored.
std::string checkedSystemText(const Galaxy& galaxy, Row row, const StarSystem& system);

/// Stores the system of the star in `row`, and its counts. Its names carry `starNameMark`, and it must have been
/// checked.
void storeSystem(Draft& draft, Row row, const StarSystem& system);

/// Writes into each stored system the stations that its star's count has gained or lost. It throws if they do not fit.
void settleStoredStations(Draft& draft);

/// Warns if the draft has taken stations out of stored systems, and names them.
void warnOfLostStations(const Draft& draft, Report& report);

} // namespace starwright
