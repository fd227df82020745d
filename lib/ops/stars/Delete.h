#pragma once

#include "model/Galaxy.h"
#include "model/Scope.h"
#include "ops/Outcome.h"

namespace starwright {

/// Whether the user has yet to hear what depends on the stars.
enum class Dependents { Untold, Told };

/// Deletes the stars that are not locked, and every reference to them. The warnings name the untold dependents.
/// A scope that is a region of space becomes a clearing, which regenerating leaves empty.
Result<Outcome> deleteStars(const Galaxy& galaxy, const Scope& scope, Dependents dependents = Dependents::Untold);

} // namespace starwright
