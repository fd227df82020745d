#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

/// Stores a journey under its name, in place of any of that name, and pins its stops. It need not have a way.
/// A drive with the name of a saved one stands for that.
/// It fails if its drive or its queries are faulty, or if they would lead back to itself.
Result<Outcome> saveRoute(const Galaxy& galaxy, const Journey& journey);

/// The stored queries that use the route follow it.
Result<Outcome> renameRoute(const Galaxy& galaxy, std::string_view name, std::string_view newName);

/// It fails if a stored query uses the route.
Result<Outcome> removeRoute(const Galaxy& galaxy, std::string_view name);

/// A sentence for each saved route that passes one of `stars` between its stops. It searches for every route, and
/// throws if cancelled.
QStringList describeDetours(const Galaxy& galaxy, const StarSet& stars, Progress& progress);

} // namespace starwright
