#pragma once

#include "formats/table/MarkedSheet.h"
#include "formats/table/RecordColumn.h"
#include "ops/Draft.h"

// Which fields the columns of a galaxy's own sheet stand for.

namespace starwright {

/// Whether the options leave out the column at `index`.
bool isLeftOut(const MarkedSheet& sheet, std::size_t index, const ImportOptions& options);

/// The column in which a sheet records its rows as they were exported.
struct SheetRecords {
    std::size_t index;
    RecordColumn column;
};

/// None if the sheet lacks that column, or the options leave it out.
std::optional<SheetRecords> recordsOf(const Galaxy& galaxy, const MarkedSheet& sheet, const ImportOptions& options);

/// The field that each column of `sheet` gives, if any: by its heading, unless the options map it or leave it out.
/// Throws an Error if two give the same.
std::vector<std::optional<Field>> fieldsOfColumns(const FieldTable& fields, const MarkedSheet& sheet,
                                                  const ImportOptions& options);

/// Makes a typed custom field of each column of the sheet at `path` that gives none and has values, as far as the
/// options and the room for fields allow, and unless the galaxy has lost that field since the export. It sets no star's
/// value, and warns of the columns that stay unread.
void addFieldsOfOtherColumns(Draft& draft, const QString& path, const ImportOptions& options, Report& report,
                             Progress& progress);

} // namespace starwright
