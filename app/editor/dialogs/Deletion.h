#pragma once

#include "model/Scope.h"

class QWidget;

namespace starwright {

class Workspace;

/// If anything depends on those of `stars` that are not locked, says what, and asks whether to delete them.
bool mayDelete(Workspace& workspace, QWidget* parent, const StarSet& stars);

/// Deletes stars as one undo step, on a worker. It follows `mayDelete`, and so does not name the dependents again.
void performDeletion(Workspace& workspace, QWidget* parent, const Scope& scope);

} // namespace starwright
