#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

/// Presets for Godot, Unity and Unreal, which every galaxy can use or start its own from.
std::span<const ExportPreset> readyMadePresets();

/// The stored preset of this name, in any case, or else the ready-made one. The error lists them all.
Result<const ExportPreset*> findExportPreset(const Chart& chart, std::string_view name);

/// `path`, which is absolute or starts from the working folder, as a preset keeps it: from the galaxy's folder if
/// `galaxyPath` is not empty, so that it holds in every checkout of a project.
std::string presetPath(const QString& path, const QString& galaxyPath);

/// Stores a preset under its name, in place of any of that name. It fails if the preset could not run.
/// The caller records that the user has seen its path, with `agreeToExport`.
Result<Outcome> saveExportPreset(const Galaxy& galaxy, const ExportPreset& preset);

/// Gives a stored preset another name, which no other stored one may have.
Result<Outcome> renameExportPreset(const Galaxy& galaxy, std::string_view name, std::string_view newName);

Result<Outcome> removeExportPreset(const Galaxy& galaxy, std::string_view name);

} // namespace starwright
