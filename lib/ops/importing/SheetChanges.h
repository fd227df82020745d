#pragma once

#include "formats/table/MarkedSheet.h"
#include "formats/table/TablePreview.h"
#include "ops/stars/ColumnEdit.h"

namespace starwright {

/// What one of a galaxy's own sheets asks for.
struct SheetChanges {
    FieldMask fields{};              ///< Those that have a column.
    StarSet listed{};                ///< The stars that have a row.
    StarSet recorded{};              ///< Those whose row says what was exported.
    std::vector<ColumnEdit> edits{}; ///< None is empty. A faction may be one that the galaxy lacks.
    /// The cells that were edited, and whose value has changed in the galaxy too. Where both agree, there is no edit.
    std::map<Field, StarSet> changedInBoth{};
    ImportedStars added{};  ///< From the rows without an id.
    SheetNumbers numbers{}; ///< How the sheet writes numbers.
    QStringList warnings{};
};

/// Reads the rows of a sheet that came from `galaxy`. A bad row throws an Error, unless the options say to skip it.
SheetChanges readSheetChanges(const Galaxy& galaxy, MarkedSheet& sheet, const ImportOptions& options,
                              Progress& progress);

/// Gives `preview` the first rows of such a sheet, and its bad rows.
void previewSheetRows(TablePreview& preview, const Galaxy& galaxy, MarkedSheet& sheet, const ImportOptions& options,
                      Progress& progress);

} // namespace starwright
