#pragma once

#include "formats/ImportOptions.h"
#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

struct ImportFormat;

struct ImportStars {
    QStringList paths;    ///< Files, or folders whose files of the format are read in order of name.
    std::string format{}; ///< An id from `importFormats()`. Empty lets each file's extension and header decide.
    ImportOptions options{};
    bool isTrial = false; ///< Words the summary as what would happen.
};

struct ImportedGalaxy {
    Galaxy galaxy;
    Report report;
};

/// The file `path`, or the files of the format in that folder. Throws an Error if there are none.
QStringList importFilesIn(const QString& path, const ImportFormat& format);

/// Makes a new galaxy of the files' stars, with ids from 1, and of their lanes and stations. The files may come in any
/// order. It has the factions that they name, and invents no bodies or stations. A bad row fails the whole import, with
/// its line, unless the options say to skip such rows.
Result<ImportedGalaxy> importGalaxy(const ImportStars& request, Progress& progress);

/// Adds the files' stars to `galaxy`, under new ids, with its custom fields and any factions that it lacks.
/// A name that is already in use is allowed, with a warning. Lanes and stations may belong to the galaxy's own stars.
Result<Outcome> importStars(const Galaxy& galaxy, const ImportStars& request, Progress& progress);

} // namespace starwright
