#pragma once

#include "model/Galaxy.h"
#include "model/Scope.h"
#include "ops/Outcome.h"

namespace starwright {

/// Deletes the stars that are not locked, and every reference to them. The warnings say what depended on them.
Result<Outcome> deleteStars(const Galaxy& galaxy, const Scope& scope);

} // namespace starwright
