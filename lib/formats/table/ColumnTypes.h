#pragma once

#include "formats/table/SheetNumbers.h"
#include "model/FieldTable.h"

namespace starwright {

/// The cells of a column, in the narrowest type that holds every one of them without loss.
struct TypedColumn {
    FieldType type = FieldType::Text;
    AnyColumn values;
    bool isBlank = false;           ///< No cell has anything in it.
    bool hasGaps = false;           ///< It is a text only because some of its numbers are missing.
    bool hasUnclearNumbers = false; ///< It is a text only because some of its numbers could be read in two ways.
};

/// Judges by all of `cells`. `numbers` knows how the rest of their table writes numbers.
///
/// A number has no way to be blank, so a column with gaps stays a text, of `plainNumberTexts`. One with leading zeros
/// or with more digits than a number holds stays as it is written.
TypedColumn typeColumn(const TextColumn& cells, SheetNumbers numbers);

/// If each of `cells` is a number or a gap: the same with decimal points and no grouping, which is how queries and
/// sorting read a number in a text. Otherwise none.
std::optional<TextColumn> plainNumberTexts(const TextColumn& cells, SheetNumbers numbers);

} // namespace starwright
