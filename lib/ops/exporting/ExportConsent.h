#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"
#include "ops/Outcome.h"

// A galaxy may come from anyone, and its presets name paths. So a stored preset writes nowhere until this user has seen
// its path and agreed. The record lies with the user's settings: the galaxy's identity and the path, links followed.

namespace starwright {

/// The path to show when asking: absolute, with every link followed.
QString consentPath(const ExportPreset& preset, const QString& galaxyPath);

bool isExportAgreed(const Galaxy& galaxy, const ExportPreset& preset, const QString& galaxyPath);
/// Records that the user has chosen the preset's path, or has seen it and agreed.
Result<Done> agreeToExport(const Galaxy& galaxy, const ExportPreset& preset, const QString& galaxyPath);

/// Whether a preset that is asked for by name may run with no one there to agree. It must stay within the galaxy's
/// folder and out of hidden ones, and a file must have its format's extension and replace nothing of another kind.
bool isHarmlessExport(const ExportPreset& preset, const QString& galaxyPath);

/// Runs the agreed presets that export on every save. One that fails, or is not agreed, gives a warning. The summary is
/// empty if none ran. It fails only on cancel.
Result<Report> exportOnSave(const Galaxy& galaxy, const QString& galaxyPath, Progress& progress);

} // namespace starwright
