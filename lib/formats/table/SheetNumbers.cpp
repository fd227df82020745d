#include "formats/table/SheetNumbers.h"

#include "core/Result.h"
#include "core/Text.h"
#include "formats/table/FormulaGuard.h"
#include "model/Value.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace starwright {
namespace {

constexpr std::size_t groupLength = 4; ///< A separator and three digits.

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/// `cell` with an ASCII minus, and a plain space for each of the spaces and apostrophes that group digits.
std::string plainSpelling(std::string_view cell)
{
    cell = trimmed(withoutFormulaGuard(cell));
    if (std::ranges::all_of(cell, [](char byte) { return std::uint8_t(byte) < 0x80 && byte != '\''; }))
        return std::string(cell);
    QString text = toQString(cell);
    for (QChar& letter : text) {
        if (letter == u'\u2212' || letter.category() == QChar::Punctuation_Dash)
            letter = u'-';
        else if (letter.isSpace() || letter == u'\'' || letter == u'\u2019')
            letter = u' ';
    }
    return text.trimmed().toStdString();
}

/// Whether `digits` is like `12,345,678`, with its first separator at `first`.
bool isGrouped(std::string_view digits, std::size_t first)
{
    if (first == 0 || first >= groupLength || digits[0] == '0' || (digits.size() - first) % groupLength != 0)
        return false;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i % groupLength == first ? digits[i] != digits[first] : !isDigit(digits[i]))
            return false;
    }
    return true;
}

std::optional<double> readWith(DecimalMark mark, std::string text)
{
    const char decimal = mark == DecimalMark::Point ? '.' : ',';
    const std::size_t start = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::string_view whole = std::string_view(text).substr(0, text.find(decimal)).substr(start);
    if (const std::size_t first = whole.find_first_of("., "); first != std::string_view::npos) {
        if (!isGrouped(whole, first))
            return std::nullopt;
        const auto wholeEnd = text.begin() + qsizetype(start + whole.size());
        text.erase(std::remove(text.begin(), wholeEnd, char(whole[first])), wholeEnd);
    }
    std::ranges::replace(text, decimal, '.');
    return parseNumber(text);
}

struct Readings {
    std::optional<double> withPoint;
    std::optional<double> withComma;
};

Readings readingsOf(std::string_view cell)
{
    const std::string text = plainSpelling(cell);
    return {readWith(DecimalMark::Point, text), readWith(DecimalMark::Comma, text)};
}

} // namespace

bool SheetNumbers::observe(std::string_view cell)
{
    // A plain number can only show a point.
    if ((m_hasPoints || cell.find('.') == std::string_view::npos) && parseNumber(cell))
        return true;
    const auto [withPoint, withComma] = readingsOf(cell);
    m_hasPoints = m_hasPoints || (withPoint && !withComma);
    m_hasCommas = m_hasCommas || (withComma && !withPoint);
    return withPoint || withComma;
}

void SheetNumbers::observe(const SheetNumbers& other)
{
    m_hasPoints = m_hasPoints || other.m_hasPoints;
    m_hasCommas = m_hasCommas || other.m_hasCommas;
}

DecimalMark SheetNumbers::mark() const
{
    return m_given.value_or(m_hasCommas && !m_hasPoints ? DecimalMark::Comma : DecimalMark::Point);
}

double SheetNumbers::read(std::string_view cell) const
{
    if (m_given ? m_given == DecimalMark::Point : !m_hasCommas) {
        if (const std::optional<double> number = parseNumber(cell))
            return *number;
    }
    const auto [withPoint, withComma] = readingsOf(cell);
    if (!withPoint && !withComma)
        throw Error(Tr::tr("\"%1\" is not a number.").arg(toQString(cell).left(80)));
    if (m_given) {
        if (const std::optional<double> number = m_given == DecimalMark::Point ? withPoint : withComma)
            return *number;
        throw Error(Tr::tr("\"%1\" does not have the decimal mark that you chose (--decimal).").arg(toQString(cell)));
    }
    if (!withPoint || !withComma || *withPoint == *withComma)
        return withPoint ? *withPoint : *withComma;

    const bool hasComma = cell.find(',') != std::string_view::npos;
    if (hasComma && m_hasCommas && !m_hasPoints)
        return *withComma;
    if (!hasComma && !m_hasCommas)
        return *withPoint;
    throw Error(Tr::tr("\"%1\" could be %2 or %3. Choose point or comma as the decimal mark (--decimal).")
                    .arg(toQString(cell), toQString(formatValue(*withPoint)), toQString(formatValue(*withComma))));
}

std::optional<double> readSheetNumber(std::string_view cell, DecimalMark mark)
{
    return readWith(mark, plainSpelling(cell));
}

bool isSheetNumber(std::string_view cell)
{
    const auto [withPoint, withComma] = readingsOf(cell);
    return withPoint || withComma;
}

bool isMissingValue(std::string_view cell)
{
    if (!cell.empty() && isDigit(cell.back()))
        return false;
    constexpr auto words = std::to_array<std::string_view>(
        {"", "-", "--", "---", "\u2013", "\u2014", "?", "na", "n/a", "#n/a", "nan", "null", "none", "\\n"});
    cell = trimmed(cell);
    return std::ranges::any_of(words, [&](std::string_view word) { return foldsTo(cell, word); });
}

std::optional<double> parseSexagesimal(std::string_view cell)
{
    static const QRegularExpression pattern(QStringLiteral("^([+-]?)(\\d+)[ :hd\u00B0]+(\\d\\d?(?:[.,]\\d+)?)(?:[ "
                                                           ":m\u2032]+(\\d\\d?(?:[.,]\\d+)?))?[ms\"\u2032\u2033]?$"));
    if (parseNumber(cell))
        return std::nullopt;
    const QRegularExpressionMatch match = pattern.match(toQString(plainSpelling(cell)));
    const auto part = [&](int index) { return match.captured(index).replace(u',', u'.').toDouble(); };
    if (!match.hasMatch() || part(3) > 60 || part(4) > 60)
        return std::nullopt;
    const double size = part(2) + part(3) / 60 + part(4) / 3600;
    return match.capturedView(1) == u"-" ? -size : size;
}

} // namespace starwright
