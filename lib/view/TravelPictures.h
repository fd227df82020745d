#pragma once

#include "navigation/Reach.h"
#include "navigation/Router.h"
#include "view/stars/Coloring.h"
#include "view/tools/Tool.h"

// How the map shows what a ship can reach, and what stops it.

namespace starwright {

/// Stars by their jumps from the start, in up to six bands, and the rest in grey.
Coloring colorByJumps(const Galaxy& galaxy, Row start, const Reach& reach);

/// For a route that was not found: the stars that can be reached, and the rest in grey.
Coloring colorByReached(const Galaxy& galaxy, const Route& route);

/// Draws a dashed line across the gap, with a tag that names its stars and its length.
void addGapMarks(ToolFrame& frame, const RouteGap& gap);

/// A round range at which a jump drive gets to most of the galaxy's stars, judged from the spacing of a sample.
double sensibleRangeLy(const Galaxy& galaxy);

} // namespace starwright
