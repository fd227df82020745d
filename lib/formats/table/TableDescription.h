#pragma once

#include "formats/table/TablePreview.h"
#include "formats/table/TableShape.h"

// Puts into words, and into a preview, how a table is understood.

namespace starwright {

/// As `ImportedStars::reading`.
QString describeReading(const QString& path, const ColumnPlan& plan);

/// What was assumed of the table, and which columns are not imported.
QStringList shapeWarnings(const QString& path, const TableShape& shape, const ImportOptions& options);

/// The current row of `reader`.
RowPreview previewRow(const CsvReader& reader, const QString& problem = {});

/// Fills in all but the encoding and the problem rows. `rows` start after the header. New fields are still texts.
void previewShape(TablePreview& preview, const TableShape& shape, const TextChunk& rows);

/// The same for a table whose shape is unknown, from the `first` chunk of its file.
void previewUnknownShape(TablePreview& preview, const TextChunk& first, const ImportOptions& options);

} // namespace starwright
