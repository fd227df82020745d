#pragma once

#include <QString>

// A drive's range is shown so that it still works when it is typed in again.

namespace starwright {

/// A range with its unit and all its digits, since a rounded one may not work.
QString displayRange(double rangeLy);

/// The least number of four significant digits, in the shown unit, that is no less than `rangeLy`.
double roundedUpRange(double rangeLy);

} // namespace starwright
