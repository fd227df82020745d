#pragma once

#include "model/FieldTable.h"

// The units and the digits in which a body's numbers are shown.

namespace starwright {

/// A unit in which a property may be read and typed. Amounts are in the property's own unit.
struct BodyUnit {
    QString label;
    double size = 1;
    double suitsFrom = 0; ///< The least amount that reads well in it.
};

/// The units of one of `bodyProperties()`, the smallest first. There is at least one.
std::vector<BodyUnit> unitsOf(const FieldInfo& property);

/// The index of the unit that suits `amount`.
int suitingUnit(const std::vector<BodyUnit>& units, double amount);

/// A number with five significant digits, or all those of its whole part, as it can be typed.
QString displayAmount(double amount);

} // namespace starwright
