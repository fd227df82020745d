#pragma once

#include "core/Progress.h"
#include "formats/PresetTerms.h"
#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

/// The file or folder that a preset writes. A relative path starts from the folder of `galaxyPath` or, if that is
/// empty, from the working folder.
QString exportPath(const ExportPreset& preset, const QString& galaxyPath);

/// Fails if `path` is no place for an export: a galaxy, a device, or a folder where a file is wanted or the reverse.
Result<Done> checkExportTarget(const QString& path, bool isFolder = false);
/// The same for what a preset writes.
Result<Done> checkExportTarget(const ExportPreset& preset, const QString& galaxyPath);

/// Writes the stars in order of id, the same bytes each time. The export lands whole or not at all, and never on a
/// galaxy. The report says when private fields, or references to stars outside the export, were left out.
/// It does not ask whether the user has agreed to a stored preset: see ExportConsent.h.
Result<Report> exportGalaxy(const Galaxy& galaxy, const ExportPreset& preset, const QString& galaxyPath,
                            Progress& progress);

} // namespace starwright
