#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

// The .galaxy file. Reading never changes a file, and a save leaves either the old galaxy or the new one, whole.

namespace starwright {

/// A file, as it was when we last read or wrote it.
struct GalaxyFile {
    QString path;
    QUuid revision; ///< Every save renews it, which is how another writer is noticed.
};

struct LoadedGalaxy {
    Galaxy galaxy;
    GalaxyFile file;
};

/// What a file tells of itself without loading its stars.
struct GalaxySummary {
    int formatVersion = 0;
    QUuid identity{};
    QUuid revision{};
    RecipeSettings recipe{};
    Chart chart{};
    std::int64_t stars = 0;
    std::int64_t starsWithStation = 0;
    std::int64_t lanes = 0; ///< Joined pairs.
};

/// Loads the stars whose ids are in `ids`. A missing, foreign, truncated, damaged or newer file is an error.
Result<LoadedGalaxy> loadGalaxy(const QString& path, Progress& progress, IdRange ids = {});

Result<GalaxySummary> readSummary(const QString& path);

/// Writes all of `galaxy` to a new file, which then takes the place of any file at `path`.
Result<GalaxyFile> saveGalaxy(const Galaxy& galaxy, const QString& path, Progress& progress);

/// Brings `file` up to date with `galaxy`, which differs from it only in its chart, `changedRows` and their lanes.
/// Fails if someone else has saved the file since.
Result<GalaxyFile> saveChanges(const Galaxy& galaxy, const StarSet& changedRows, const GalaxyFile& file,
                               Progress& progress);

} // namespace starwright
