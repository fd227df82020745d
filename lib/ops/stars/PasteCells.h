#pragma once

#include "core/Progress.h"
#include "formats/table/SheetNumbers.h"
#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

struct PasteCells {
    std::string text;          ///< As a spreadsheet puts it on the clipboard.
    std::vector<Row> rows;     ///< The table's stars from the current cell down.
    std::vector<Field> fields; ///< Its columns from the current cell to the right.
    StarSet selection{};
};

/// Sets fields from a block of cells, which goes to the first of these that applies:
/// - with a header that has `id`, to the stars and the fields that it names;
/// - if it is one value, to the current column of the whole selection;
/// - else to `rows`, and to `fields` unless a header names several.
///
/// One bad cell refuses all. Locked stars are passed over, and cells that hold a star's present value do nothing.
Result<Outcome> pasteCells(const Galaxy& galaxy, const PasteCells& request, Progress& progress);

/// `parseValue` that also takes numbers as spreadsheets write them.
Result<Value> parseCell(const Galaxy& galaxy, const FieldInfo& field, std::string_view text,
                        const SheetNumbers& numbers = SheetNumbers());

} // namespace starwright
