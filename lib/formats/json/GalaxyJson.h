#pragma once

#include "formats/ExportJob.h"
#include "formats/Formats.h"

namespace starwright {

/// The values of `format` in an export and in the index of one with a file for each sector.
inline constexpr std::string_view galaxyJsonFormat = "starwright-galaxy";
inline constexpr std::string_view sectorIndexFormat = "starwright-sectors";
/// It rises only when a key goes or changes its meaning. docs/galaxy.schema.json describes it.
inline constexpr int galaxyJsonVersion = 1;

/// Writes the JSON export: an envelope round the stars, one a line, each with its fields and its system's bodies.
void writeGalaxyJson(const ExportJob& job);
std::vector<ExportSetting> galaxyJsonSettings();

} // namespace starwright
