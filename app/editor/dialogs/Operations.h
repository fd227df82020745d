#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"
#include "ops/Outcome.h"

#include <functional>

class QWidget;

// Runs operations that may be long: on a worker, with progress and Cancel, and then as one undo step.

namespace starwright {

class Workspace;

using Operation = std::function<Result<Outcome>(const Galaxy&, Progress&)>;

/// Runs `operation`, makes its changes and shows its report. A failure is only returned, for a dialog to show.
Result<Done> tryOperation(Workspace& workspace, QWidget* parent, const QString& title, const Operation& operation);

/// `tryOperation` that shows a failure as it would a warning. False if it failed or was cancelled.
bool performOperation(Workspace& workspace, QWidget* parent, const QString& title, const Operation& operation);

} // namespace starwright
