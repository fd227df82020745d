#pragma once

#include "model/StarTable.h"

// The columns that describe a system must agree, whatever another program has done to some of them.

namespace starwright {

/// Checks each stored system of freshly read stars, and makes the counts of planets and habitable worlds those that
/// their systems have. A bad system, or one with no room for its star's count of stations, is thrown as a DamagedFile.
void settleSystemColumns(StarTable& stars);

/// The triggers that recount a star's bodies when another program writes its stored system.
std::vector<std::string> systemTriggers();

} // namespace starwright
