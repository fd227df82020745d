// What a merge needs of a file beyond loading and saving stars.
#pragma once

#include "store/GalaxyFile.h"

namespace starwright {

/// Whether other programs have added tables or columns to the file, or changed ours. No Galaxy holds their contents.
Result<bool> hasForeignSchema(const QString& path);

/// Makes `changes` in the file of `loaded`, and gives it the recipe and the retired ids of `merged`, all in one save.
/// What other programs have added to the file stays. With nothing to save, so does its revision.
Result<GalaxyFile> saveMerge(LoadedGalaxy loaded, ChangeSet changes, const Galaxy& merged, Progress& progress);

} // namespace starwright
