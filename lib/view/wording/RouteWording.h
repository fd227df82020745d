#pragma once

#include "navigation/Router.h"

// How the editor and the command line put drives and routes in words.

namespace starwright {

/// A range with its unit and all its digits, since a rounded one may not work.
QString displayRange(double rangeLy);

/// Its kind and its range, as in "Jump, 30 ly".
QString describeDrive(const Drive& drive);

/// The totals of a route, or else what can be reached, the gap and the range needed.
QString describeRoute(const Galaxy& galaxy, const Journey& journey, const Route& route);

/// The least number of four significant digits that is no less than `rangeLy`, so that it works when it is typed in.
double roundedUpRange(double rangeLy);

} // namespace starwright
