#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

// The names of pasted stars, which are often in use already.

namespace starwright {

/// `names`, with each that a star of `galaxy` or an earlier one has replaced by the first free one of `Name (2)`,
/// `Name (3)` and so on. Empty names stay empty. It throws if a name would grow too long.
TextColumn withUnusedNames(const Galaxy& galaxy, const TextColumn& names);

/// Warns if any of `stars` has the name of another star.
void warnOfNamesInUse(const Galaxy& galaxy, const StarSet& stars, Report& report);

} // namespace starwright
