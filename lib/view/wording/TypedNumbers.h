#pragma once

#include "core/Result.h"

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
/// Numbers with semicolons or spaces between them, or commas where those cannot be decimal. Empty if any is unreadable,
/// or could be read in two ways.
std::vector<double> readNumbers(const QString& typed);

/// All the digits of `number`, as `readNumber` reads them back.
QString typedNumber(double number);
/// The same for `readNumbers`.
QString typedNumbers(std::span<const double> numbers);

/// What was typed for `field`, as files and queries write it: a number loses its locale, and a length is in light
/// years.
/// Where decimals are usual it refuses what could be a thousand or one: 1,000 in English, and 1.000 in German.
Result<std::string> plainValue(const FieldInfo& field, const QString& typed);

} // namespace starwright
