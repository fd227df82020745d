#pragma once

#include "formats/table/SheetNumbers.h"
#include "model/FieldTable.h"

namespace starwright {

/// The cells of a column, in the narrowest type that holds every one of them without loss.
struct TypedColumn {
    FieldType type = FieldType::Text;
    AnyColumn values;
    bool isBlank = false; ///< No cell has anything in it.
    /// It is a text only because some of its numbers are missing, or could be read in two ways.
    bool hasUnclearNumbers = false;
};

/// Judges by all of `cells`. `numbers` knows how the rest of their table writes numbers.
///
/// A number has no way to be blank, so a column with gaps stays a text, as does one with leading zeros or with more
/// digits than a number holds.
TypedColumn typeColumn(const TextColumn& cells, SheetNumbers numbers);

} // namespace starwright
