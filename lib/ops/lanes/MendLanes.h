#pragma once

#include "core/Progress.h"
#include "ops/Draft.h"

namespace starwright {

/// Lays the chart's networks over the stars that the draft has added, joining them to those around, and closes the gaps
/// that removed stars have left in networks that are to be connected. It warns if stars that lanes joined are now
/// apart.
void mendLanes(Draft& draft, Report& report, Progress& progress);

} // namespace starwright
