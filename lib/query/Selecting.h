#pragma once

#include "model/Galaxy.h"
#include "model/Scope.h"

// Makes one selection from others, and keeps the query that says what was meant for as long as there is one.

namespace starwright {

enum class SelectMode { Replace, Add, Subtract };

/// The selection once `chosen` has replaced `current`, joined it or left it. It has a query if both have, and the
/// language can hold the two together.
Scope combined(const Galaxy& galaxy, const Scope& current, const Scope& chosen, SelectMode mode);

/// Every star that is not in `scope`.
Scope inverted(const Galaxy& galaxy, const Scope& scope);

} // namespace starwright
