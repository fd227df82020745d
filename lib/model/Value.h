#pragma once

#include "model/Column.h"

#include <string>
#include <variant>

namespace starwright {

/// One star's value of one field. A choice is held as its text.
using Value = std::variant<bool, std::int64_t, double, std::string>;

/// A column of any of the types in which fields are stored.
using AnyColumn =
    std::variant<Column<std::uint8_t>, Column<std::int32_t>, Column<std::int64_t>, Column<double>, TextColumn>;

/// `value` as files and the command line write it: `true`, `12`, `0.2`, or the text itself.
std::string formatValue(const Value& value);

/// The value in `row`: an integer, a number or a text.
Value valueAt(const AnyColumn& column, Row row);

/// A column of the same type as `like`, holding `value` `count` times. The value must be of the column's kind.
AnyColumn repeatValue(const AnyColumn& like, const Value& value, Row count);

/// Appends `value`, which must be of the column's kind.
void appendValue(AnyColumn& column, const Value& value);

std::size_t byteSize(const AnyColumn& column);

} // namespace starwright
