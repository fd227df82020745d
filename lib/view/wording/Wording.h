#pragma once

#include "model/FieldValues.h"

#include <QLocale>

// How the map and the panels put things in words.

namespace starwright {

/// A distance with its unit and no more digits than matter.
QString displayDistance(double distanceLy);

/// A value of `field` as panels show it: a number rounded and in the user's locale, and a star by its name.
QString displayValue(const Galaxy& galaxy, const FieldInfo& field, const Value& value);
/// That of one star.
QString displayValue(const Galaxy& galaxy, Row row, Field field);

/// The user's locale without digit groups, so that in a number typed as 1.234 or 1,234 nothing is left to guess.
QLocale numberLocale();

} // namespace starwright
