#pragma once

#include "formats/table/TablePreview.h"

namespace starwright {

/// Reads a table with one star, lane or station a row, on all cores. Without a `layout`, the table's header decides it.
/// Fails at the first bad row, with its line, unless the options say to skip such rows.
/// Any `preview` is filled as far as the reading gets.
Result<ImportedStars> readStarTable(const QString& path, const TableLayout* layout, const ImportOptions& options,
                                    Progress& progress, TablePreview* preview = nullptr);

} // namespace starwright
