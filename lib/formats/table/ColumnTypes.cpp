#include "formats/table/ColumnTypes.h"

#include "core/Text.h"
#include "model/CustomField.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// The shortest text of a double has at most so many.
constexpr int maxSignificantDigits = 17;

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

template <class Predicate>
bool allCells(const TextColumn& cells, Predicate predicate)
{
    for (Row row = 0; row < cells.size(); ++row) {
        if (!predicate(cells[row]))
            return false;
    }
    return true;
}

FieldInfo infoOf(FieldType type)
{
    return CustomField{.name = {}, .type = type}.infoAt(Field::FirstCustom);
}

/// A blank counts as false only in a column that never says so itself. Zeros and ones are left to be integers.
std::optional<AnyColumn> asBooleans(const TextColumn& cells)
{
    Column<std::uint8_t> values;
    bool hasBlank = false;
    bool hasFalse = false;
    const bool fits = allCells(cells, [&](std::string_view cell) {
        const bool isTrue = foldsTo(cell, "true") || foldsTo(cell, "yes");
        const bool isFalse = foldsTo(cell, "false") || foldsTo(cell, "no");
        hasBlank = hasBlank || cell.empty();
        hasFalse = hasFalse || isFalse;
        values.append(isTrue ? 1 : 0);
        return (isTrue || isFalse || cell.empty()) && !(hasBlank && hasFalse);
    });
    return fits ? std::optional<AnyColumn>(values) : std::nullopt;
}

std::optional<AnyColumn> asColors(const TextColumn& cells)
{
    constexpr std::size_t length = std::string_view("#rrggbb").size();
    const FieldInfo info = infoOf(FieldType::Color);
    TextColumn values;
    const bool fits = allCells(cells, [&](std::string_view cell) {
        if (!cell.empty() && (cell.size() != length || cell.front() != '#'))
            return false;
        const Result<Value> color = info.parse(cell);
        if (color)
            values.append(std::get<std::string>(color.value()));
        return bool(color);
    });
    return fits ? std::optional<AnyColumn>(values) : std::nullopt;
}

/// Whether a number would lose some of the digits, as of `007` or of a long id.
bool hasOwnDigits(std::string_view cell)
{
    const std::string_view digits = cell.substr(std::min(cell.find_first_of("0123456789.,"), cell.size()));
    if (digits.size() > 1 && digits[0] == '0' && isDigit(digits[1]))
        return true;
    if (digits.size() <= maxSignificantDigits)
        return false;
    const std::string_view mantissa = digits.substr(0, digits.find_first_of("eE"));
    const std::size_t first = mantissa.find_first_of("123456789");
    return first != std::string_view::npos
           && std::ranges::count_if(mantissa.substr(first, mantissa.find_last_of("123456789") + 1 - first), isDigit)
                  > maxSignificantDigits;
}

/// What a column has, if that is nothing but numbers and gaps.
struct NumberSurvey {
    bool hasNumber = false;
    bool hasGap = false;
    bool mayBeLists = false; ///< Among decimal points, `1,2` is more likely a list.
};

/// `numbers` learns the cells' decimal marks.
std::optional<NumberSurvey> surveyNumbers(const TextColumn& cells, SheetNumbers& numbers)
{
    NumberSurvey survey;
    bool hasComma = false;
    const bool areNumbers = allCells(cells, [&](std::string_view cell) {
        if (isMissingValue(cell))
            return survey.hasGap = true;
        survey.hasNumber = true;
        hasComma = hasComma || cell.find(',') != std::string_view::npos;
        return !hasOwnDigits(cell) && numbers.observe(cell);
    });
    survey.mayBeLists = hasComma && numbers.hasBothMarks();
    return areNumbers && survey.hasNumber ? std::optional(survey) : std::nullopt;
}

TypedColumn asNumbers(const TextColumn& cells, SheetNumbers numbers)
{
    TypedColumn text{.values = cells};
    const std::optional<NumberSurvey> survey = surveyNumbers(cells, numbers);
    if (!survey)
        return text;
    if (survey->hasGap || survey->mayBeLists) {
        const std::optional<TextColumn> plain = plainNumberTexts(cells, numbers);
        return {.values = plain.value_or(cells), .hasGaps = plain.has_value(), .hasUnclearNumbers = !plain};
    }

    bool looksWhole = true;
    const double widest = infoOf(FieldType::Number).max;
    const char mark = numbers.mark() == DecimalMark::Comma ? ',' : '.';
    Column<double> reals;
    Column<std::int64_t> integers;
    const Result<bool> fits = attempt([&] {
        return allCells(cells, [&](std::string_view cell) {
            const double number = numbers.read(cell);
            if (std::abs(number) > widest)
                return false;
            looksWhole = looksWhole && number == std::floor(number) && cell.find(mark) == std::string_view::npos;
            reals.append(number);
            if (looksWhole)
                integers.append(std::int64_t(number));
            return true;
        });
    });
    text.hasUnclearNumbers = !fits;
    if (!fits || !fits.value())
        return text;
    return looksWhole ? TypedColumn{FieldType::Integer, integers} : TypedColumn{FieldType::Number, reals};
}

} // namespace

TypedColumn typeColumn(const TextColumn& cells, SheetNumbers numbers)
{
    if (allCells(cells, [](std::string_view cell) { return cell.empty(); }))
        return {.values = cells, .isBlank = true};
    if (std::optional<AnyColumn> values = asBooleans(cells))
        return {FieldType::Boolean, std::move(*values)};
    if (std::optional<AnyColumn> values = asColors(cells))
        return {FieldType::Color, std::move(*values)};
    return asNumbers(cells, numbers);
}

std::optional<TextColumn> plainNumberTexts(const TextColumn& cells, SheetNumbers numbers)
{
    if (const std::optional<NumberSurvey> survey = surveyNumbers(cells, numbers); !survey || survey->mayBeLists)
        return std::nullopt;
    const Result<TextColumn> texts = attempt([&] {
        TextColumn plain;
        for (Row row = 0; row < cells.size(); ++row) {
            const std::string_view cell = cells[row];
            const auto number = isMissingValue(cell) ? std::nullopt : std::optional(numbers.read(cell));
            if (number && number != parseNumber(cell))
                plain.append(formatValue(*number));
            else
                plain.append(cell);
        }
        return plain;
    });
    return texts ? std::optional(texts.value()) : std::nullopt;
}

} // namespace starwright
