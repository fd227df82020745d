#pragma once

#include "model/Galaxy.h"
#include "model/Scope.h"
#include "ops/Outcome.h"

namespace starwright {

/// Deletes the stars that are not locked, and every reference to them. The warnings say what depended on them.
/// A scope that is a region of space becomes a clearing, which regenerating leaves empty.
Result<Outcome> deleteStars(const Galaxy& galaxy, const Scope& scope);

} // namespace starwright
