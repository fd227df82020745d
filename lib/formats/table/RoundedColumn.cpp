#include "formats/table/RoundedColumn.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace starwright {
namespace {

/// Of the shortest text of a number.
struct Digits {
    int significant;
    int exponent; ///< The power of ten of the first.

    int decimals() const { return significant - 1 - exponent; }
};

Digits digitsOf(double number)
{
    std::array<char, 32> buffer{};
    const char* end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), std::abs(number), std::chars_format::scientific)
            .ptr;
    const std::string_view text(buffer.data(), end);
    const std::size_t mark = text.find('e');
    int exponent = 0;
    std::from_chars(&text[mark + 2], end, exponent);
    return {std::max(int(mark) - 1, 1), text[mark + 1] == '-' ? -exponent : exponent};
}

bool roundsAt(int decimals, double shown, double original)
{
    const double slack = std::numeric_limits<double>::epsilon() * std::abs(original);
    return std::abs(shown - original) <= std::pow(10.0, -decimals) / 2 + slack;
}

bool roundsToDigits(int significant, double shown, double original)
{
    return original != 0 && roundsAt(significant - 1 - digitsOf(original).exponent, shown, original);
}

} // namespace

bool isKeptAs(double shown, double original)
{
    return shown == original
           || (digitsOf(shown).significant <= spreadsheetDigits && roundsToDigits(spreadsheetDigits, shown, original));
}

bool isScientificFor(std::string_view cell, double shown, double original)
{
    constexpr int fewestDigits = 3;
    return (cell.find("E+") != std::string_view::npos || cell.find("E-") != std::string_view::npos)
           && roundsToDigits(std::max(digitsOf(shown).significant, fewestDigits), shown, original);
}

void RoundedColumn::addExact(std::string_view cell, double shown)
{
    if (std::ssize(cell) <= std::min(m_decimals, m_significant) && !cell.ends_with('0'))
        return;
    const Digits digits = digitsOf(shown);
    m_decimals = std::max(m_decimals, digits.decimals());
    m_significant = std::max(m_significant, digits.significant);
    m_isPadded = m_isPadded || (cell.ends_with('0') && cell.find_first_of(".,") != std::string_view::npos);
}

void RoundedColumn::add(const RoundedColumn& other)
{
    m_decimals = std::max(m_decimals, other.m_decimals);
    m_significant = std::max(m_significant, other.m_significant);
    m_roundedCells += other.m_roundedCells;
    m_isPadded = m_isPadded || other.m_isPadded;
}

bool RoundedColumn::addRounded(std::string_view cell, double shown, double original)
{
    if (!roundsAt(std::max(digitsOf(shown).decimals(), 0), shown, original))
        return false;
    addExact(cell, shown);
    ++m_roundedCells;
    return true;
}

bool RoundedColumn::explains(double shown, double original) const
{
    // A cell with no format shows as many digits as fit, and hardly anybody types so many.
    constexpr int manyDigits = 6;
    const bool fillsCells = m_significant >= manyDigits;
    return (m_roundedCells > 1 || m_isPadded || fillsCells)
           && (roundsAt(m_decimals, shown, original) || (fillsCells && roundsToDigits(m_significant, shown, original)));
}

} // namespace starwright
