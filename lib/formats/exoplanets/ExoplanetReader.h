#pragma once

#include "formats/ImportOptions.h"

namespace starwright {

/// Reads an Open Exoplanet Catalogue file: one star for each system, with its bodies stored.
/// Of the options, only the scale and the skipping of bad rows, which are systems here, apply.
Result<ImportedStars> readExoplanets(const QString& path, const ImportOptions& options, Progress& progress);

} // namespace starwright
