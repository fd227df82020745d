#pragma once

#include "model/Galaxy.h"

// Reads any field, stored or derived: one star at a time for panels, or a block at a time for scans.

namespace starwright {

/// One star's value, of the type that the field table gives.
Value fieldValue(const Galaxy& galaxy, Row row, Field field);

/// What to call a star on screen: its name, or its id if it has none.
QString displayName(const Galaxy& galaxy, Row row);

/// One block of a field that is not textual. A boolean is 0 or 1, a choice is its index, and a star is its id.
QList<double> numberBlock(const Galaxy& galaxy, std::size_t block, Field field);

/// One block of a textual field, or of a stored choice.
TextBlock textBlock(const Galaxy& galaxy, std::size_t block, Field field);

} // namespace starwright
