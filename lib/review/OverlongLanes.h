#pragma once

#include "review/Problems.h"

namespace starwright {

/// The lanes that are many times as long as most, and not just because stars are sparse there. Throws if `progress` is
/// cancelled.
std::vector<Problem> overlongLaneProblems(const Galaxy& galaxy, Progress& progress);

} // namespace starwright
