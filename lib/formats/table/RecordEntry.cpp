#include "formats/table/RecordEntry.h"

#include "core/Text.h"
#include "formats/table/FormulaGuard.h"
#include "formats/table/ResavedText.h"
#include "model/Value.h"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace starwright {
namespace {

/// No entry that was written has these.
constexpr std::uint64_t unfitBits = std::numeric_limits<std::uint64_t>::max();
constexpr int numberCheckBits = 16;
constexpr std::uint64_t shapeMask = 3;
constexpr std::uint64_t paddedBit = 4;

/// What a spreadsheet may do to a text.
enum class Shape : std::uint8_t {
    Words,       ///< Nothing.
    PlainNumber, ///< Spell the same number otherwise, or take it for a date.
    Convertible, ///< Take it for a number, a date, a truth value or a formula.
    Accented,    ///< That, or garble its letters.
};

Shape shapeOf(std::string_view text)
{
    constexpr std::size_t longestRewritten = 40;
    constexpr std::size_t longestShownInFull = 11; // In a cell of Excel's that has no format.
    if (text.size() > longestRewritten)
        return Shape::Words;
    if (std::ranges::any_of(text, [](char byte) { return std::uint8_t(byte) >= 0x80; }))
        return Shape::Accented;
    const auto digit = std::ranges::find_if(text, [](char byte) { return byte >= '0' && byte <= '9'; });
    if (digit == text.end())
        return needsFormulaGuard(text) || parseSheetTruth(text) ? Shape::Convertible : Shape::Words;
    const auto number = digit == text.begin() && text.size() <= longestShownInFull ? parseNumber(text) : std::nullopt;
    return number && formatValue(*number) == text ? Shape::PlainNumber : Shape::Convertible;
}

std::uint64_t textBits(std::string_view text)
{
    std::string withFeeds;
    if (std::ranges::count(text, '\r') > 0)
        text = withFeeds = withLineFeeds(text);
    std::string_view bare = trimmed(text);
    bare.remove_prefix(std::min(bare.find_first_not_of(formulaGuard), bare.size()));
    const std::uint64_t checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bare.data()), bare.size());
    return (checksum & ~(shapeMask | paddedBit)) | (bare.size() < text.size() ? paddedBit : 0)
           | std::uint64_t(shapeOf(bare));
}

} // namespace

RecordEntry RecordEntry::of(Form form, std::string_view text)
{
    if (form == Form::Text)
        return {form, textBits(text)};
    if (form == Form::Blank || text.empty())
        return {form, text.empty() && form != Form::Number ? 0 : unfitBits};
    if (form == Form::Byte && text.size() == 1 && text.front() > '9')
        return {form, std::uint8_t(text.front())};
    if (const std::optional<double> number = parseNumber(text))
        return of(form, *number);
    const std::optional<bool> truth = parseSheetTruth(text);
    return truth ? of(form, double(*truth)) : RecordEntry{form, unfitBits};
}

RecordEntry RecordEntry::of(Form form, double number)
{
    if (form == Form::Byte) {
        const auto byte = std::uint8_t(std::clamp(number, 0.0, 255.0));
        return {form, byte == number ? byte : unfitBits};
    }
    constexpr double widest = std::numeric_limits<float>::max();
    constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;
    number += 0.0; // A spreadsheet has no negative zero.
    const std::uint64_t rough = std::bit_cast<std::uint32_t>(float(std::clamp(number, -widest, widest)));
    return {form,
            rough << numberCheckBits | std::bit_cast<std::uint64_t>(number) * goldenRatio >> (64 - numberCheckBits)};
}

bool RecordEntry::mayHaveBecome(std::string_view cell) const
{
    if (form != Form::Text)
        return false;
    if ((textBits(cell) | paddedBit) == bits)
        return true;
    const auto shape = Shape(bits & shapeMask);
    if (shape == Shape::PlainNumber && isSheetNumber(cell)) {
        return std::ranges::any_of(std::array{DecimalMark::Point, DecimalMark::Comma}, [&](DecimalMark mark) {
            const std::optional<double> number = readSheetNumber(cell, mark);
            return number && isOf(formatValue(*number));
        });
    }
    if (shape == Shape::Accented && (looksMisencoded(cell) || isOf(withAccentsJoined(cell))))
        return true;
    return shape != Shape::Words && looksConverted(cell);
}

std::optional<double> RecordEntry::numberNear(std::string_view cell, DecimalMark mark) const
{
    if (form == Form::Byte)
        return double(bits);
    const auto isExact = [&](std::optional<double> number) { return number && of(form, *number).bits == bits; };
    if (const std::optional<double> plain = parseNumber(cell); isExact(plain))
        return plain;

    const auto rough = std::bit_cast<float>(std::uint32_t(bits >> numberCheckBits));
    const std::optional<double> withOtherMark =
        readSheetNumber(cell, mark == DecimalMark::Point ? DecimalMark::Comma : DecimalMark::Point);
    const std::optional<double> withMark = readSheetNumber(cell, mark);
    const std::optional<double> shown = withMark ? withMark : withOtherMark;
    const std::optional<double> ungrouped = shown.value_or(0) / 1000; // If its point was taken for grouping.
    const std::optional<double> fewDigits = QByteArray::number(rough, 'g', 7).toDouble();
    for (const std::optional<double> guess : {withMark, withOtherMark, ungrouped, fewDigits}) {
        if (isExact(guess))
            return guess;
    }
    if (!shown)
        return rough;
    const auto halfwayTo = [&](float end) { return std::midpoint<double>(rough, std::nextafter(rough, end)); };
    const double nearest = std::clamp(*shown, halfwayTo(-HUGE_VALF), halfwayTo(HUGE_VALF));
    return nearest == *shown ? std::nullopt : std::optional(nearest);
}

} // namespace starwright
