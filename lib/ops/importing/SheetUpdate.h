#pragma once

#include "ops/importing/ImportPreview.h"

namespace starwright {

/// Takes back the sheets among the request's files that were exported from `galaxy`, as one step, and imports the other
/// files as ever. None if there is no such sheet. `importStars` calls it, and failures are thrown as Errors.
///
/// A row with an id edits that star as by hand, and pins it if it changes; a row without one adds a star. What the
/// sheet lacks stays as it is, and so do what a spreadsheet has only rounded or rewritten and what has changed only in
/// the galaxy since the export. The report counts the changes, and all that differs and was passed over.
std::optional<Outcome> updateFromOwnSheets(const Galaxy& galaxy, const ImportStars& request, Progress& progress);

/// How such an import understands the file at `path`. None unless it is a sheet of `galaxy`'s own whose columns are
/// clear.
std::optional<FilePreview> previewOwnSheet(const Galaxy& galaxy, const QString& path, const ImportOptions& options,
                                           Progress& progress);

} // namespace starwright
