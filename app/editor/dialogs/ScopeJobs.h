#pragma once

#include "core/Result.h"
#include "model/Scope.h"

// Finds the stars of a query on a worker, while the window waits: for a lasso round millions, that takes a while.

namespace starwright {

class Workspace;

Result<Scope> findScope(Workspace& workspace, const std::string& query);

/// The selection, with the query that chose it only if that still matches exactly those stars.
Scope selectionScope(Workspace& workspace);

} // namespace starwright
