#pragma once

#include "formats/table/TablePreview.h"
#include "ops/importing/Import.h"

namespace starwright {

struct FilePreview {
    QString path;
    QString format;                      ///< The label of its layout, or else of its format.
    std::optional<TablePreview> table{}; ///< None for a format that is no table.
};

struct ImportPreview {
    std::vector<FilePreview> files{}; ///< In the order of the request. A folder of tables stands for its files.
    Report report{};                  ///< What the import would report, unless it would fail.
    QString failure{};                ///< Why it would fail. Empty if it would not.
};

/// Tries the import, into a galaxy or else as a new one, and tells how each file is understood. It takes about twice as
/// long as the import. An import that would fail still has its columns and rows; only cancelling makes this fail.
Result<ImportPreview> previewImport(const Galaxy* into, const ImportStars& request, Progress& progress);

} // namespace starwright
