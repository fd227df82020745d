#pragma once

#include "model/ShownRange.h"
#include "navigation/Router.h"

// How the editor and the command line put drives and routes in words.

namespace starwright {

/// Its kind and its range, as in "Jump, 30 ly".
QString describeDrive(const Drive& drive);

/// The totals of a route, or else what can be reached, the gap and the range needed.
QString describeRoute(const Galaxy& galaxy, const Journey& journey, const Route& route);

} // namespace starwright
