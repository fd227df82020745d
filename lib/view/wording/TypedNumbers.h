#pragma once

#include "core/Result.h"
#include "model/Value.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

// Numbers as the user types them: in the user's locale, where files and queries know only the decimal point.

namespace starwright {

struct FieldInfo;

/// The finite number that `typed` means in the user's locale, whole digit groups included: in German, 1,5 is one and a
/// half and 1.000 is a thousand. A point that cannot be grouping digits, as in 1.5 or 0.125, is a decimal point.
std::optional<double> readNumber(const QString& typed);
/// Numbers with semicolons or spaces between them, or commas where those cannot be decimal, and perhaps in brackets.
/// Empty if any is no number. It refuses one that `plainNumber` would.
Result<std::vector<double>> readNumbers(const QString& typed);

/// All the digits of `number`, as `readNumber` reads them back.
QString typedNumber(double number);
/// The same for `readNumbers`.
QString typedNumbers(std::span<const double> numbers);

/// A number as `typedNumber` gives it, and any other value as files write it.
QString typedValue(const Value& value);

/// A number that may have decimals, as files and queries write it. Any other text stays as it is.
/// It refuses what could be a thousand or one: 1,000 in English, and 1.000 in German.
Result<std::string> plainNumber(const QString& typed);
/// The same for a value of `field`. A length is converted to light years.
Result<std::string> plainValue(const FieldInfo& field, const QString& typed);
/// The text that `plainValue` reads as `plain`.
QString typedValue(const FieldInfo& field, const std::string& plain);

} // namespace starwright
