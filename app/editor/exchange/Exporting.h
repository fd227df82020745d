#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

class QWidget;

// What the Export dialog shares with the exports that run without it.

namespace starwright {

class Workspace;

/// The export to offer first: all stars, in the format of the game's map that the galaxy came from, if it did.
ExportPreset plainExport(const Galaxy& galaxy);

/// The galaxy's own preset of this name, in any case; null if it has none.
const ExportPreset* storedExport(const Chart& chart, std::string_view name);

/// Whether the user agrees to where a preset writes. If they have not said so before, it shows the full path and asks.
bool askToAllowExport(Workspace& workspace, QWidget* parent, const ExportPreset& preset);

/// Exports on a worker, with progress and Cancel. It does not ask.
Result<Report> runExport(Workspace& workspace, QWidget* parent, const ExportPreset& preset);

} // namespace starwright
