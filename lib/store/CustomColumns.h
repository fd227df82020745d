#pragma once

#include "model/Galaxy.h"
#include "store/Database.h"

namespace starwright {

/// Gives the `stars` table, whose fields are `before`, the columns of the galaxy's fields. A new column holds its
/// default. It throws if others' additions are in the way, or if stars that are not loaded would lose a value.
void alterCustomColumns(const Database& database, const FieldTable& before, const Galaxy& galaxy);

} // namespace starwright
