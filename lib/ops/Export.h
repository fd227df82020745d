#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

struct ExportStars {
    QString path;
    StarSet stars;
    std::string format{}; ///< An id from `exportFormats()`. Empty takes the format from the path's extension.
    bool includePrivate = false;
};

/// Fails if `path` is no place for an export: a galaxy, a folder or a device.
Result<Done> checkExportTarget(const QString& path);

/// Writes the stars in order of id, the same bytes each time. The file is replaced whole or not at all, and never if
/// it is a galaxy. The report says when private fields, or references to stars outside the export, were left out.
Result<Report> exportStars(const Galaxy& galaxy, const ExportStars& request, Progress& progress);

} // namespace starwright
