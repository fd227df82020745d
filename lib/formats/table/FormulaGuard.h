#pragma once

#include <string_view>

// A spreadsheet runs a cell that begins with = + - or @ as a formula, so such text is written after an apostrophe.
// Text that already has apostrophes before such a sign gets one more, and so every text comes back unchanged.

namespace starwright {

inline constexpr char formulaGuard = '\'';

/// Whether `text` must be written after a `formulaGuard`.
constexpr bool needsFormulaGuard(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(formulaGuard);
    if (first == std::string_view::npos)
        return false;
    const char sign = text[first];
    return sign == '=' || sign == '+' || sign == '-' || sign == '@' || sign == '\t' || sign == '\r';
}

/// The text that a cell stands for.
constexpr std::string_view withoutFormulaGuard(std::string_view cell)
{
    return cell.starts_with(formulaGuard) && needsFormulaGuard(cell) ? cell.substr(1) : cell;
}

} // namespace starwright
