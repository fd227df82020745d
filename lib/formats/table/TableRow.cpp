#include "formats/table/TableRow.h"

#include "core/Text.h"
#include "formats/LengthUnit.h"
#include "formats/table/FormulaGuard.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace starwright {
namespace {

bool isBlank(std::string_view cell)
{
    return trimmed(cell).empty();
}

bool isTotalsLabel(std::string_view cell)
{
    constexpr auto labels = std::to_array<std::string_view>({"total", "totals", "subtotal", "grand total"});
    if (cell.ends_with(':'))
        cell.remove_suffix(1);
    return std::ranges::any_of(labels, [&](auto label) { return cell.size() == label.size() && foldsTo(cell, label); });
}

} // namespace

std::optional<double> TableRow::number(const Source& column) const
{
    const std::string_view written = cell(column);
    if (isMissingValue(written))
        return std::nullopt;
    try {
        return m_shape.numbers.read(written);
    } catch (const Error& error) {
        if (const LengthUnit* unit = findLengthUnit(Heading::parse(written).key)) {
            fail(column,
                 Tr::tr("This looks like a row of units. Give the unit in the heading, or choose the unit %1 (--unit).")
                     .arg(toQString(unit->names.front())));
        }
        fail(column, error.message());
    }
}

double TableRow::requiredNumber(const Source& column) const
{
    const std::optional<double> found = number(column);
    if (found)
        return *found;
    if (hasNumberInPosition())
        fail(column, Tr::tr("The value is missing."));
    throw Error(Tr::tr("The row has no position. It may be a row of units, a subheading or a footnote."));
}

std::string TableRow::catalogueNumber(const Source& column) const
{
    const std::string_view written = cell(column);
    if (written.find_first_not_of("0123456789") == std::string_view::npos || !isSheetNumber(written))
        return std::string(written);
    // The shortest text of a round number has an exponent.
    constexpr double widestExactInteger = 1e15;
    const double number = requiredNumber(column);
    const bool isWhole = number == std::floor(number) && std::abs(number) <= widestExactInteger;
    return isWhole ? formatValue(std::int64_t(number)) : formatValue(number);
}

double TableRow::checked(const FieldInfo& info, double value, const Source& column) const
{
    if (value < info.min || value > info.max || std::isnan(value))
        fail(column, info.check(value).error().message());
    return value;
}

std::string_view TableRow::checked(const FieldInfo& info, std::string_view value, const Source& column) const
{
    // The file has been decoded, so only the length can be wrong.
    if (double(value.size()) > info.max)
        fail(column, info.check(std::string(value)).error().message());
    return value;
}

std::string_view TableRow::text(const FieldInfo& info) const
{
    const Source& column = plan().column(info.field);
    return checked(info, withoutFormulaGuard(cell(column)), column);
}

std::optional<Value> TableRow::value(const FieldInfo& info) const
{
    const Source& column = plan().column(info.field);
    const std::string_view written = withoutFormulaGuard(cell(column));
    const bool canBeEmpty = info.isTextual() || info.type == FieldType::Choice;
    if (!column || (!canBeEmpty && isMissingValue(written)))
        return std::nullopt;
    Result<Value> parsed =
        info.isCustom() && info.isNumeric() ? info.parse(formatValue(requiredNumber(column))) : info.parse(written);
    if (!parsed && isMissingValue(written))
        return std::string();
    if (!parsed)
        fail(column, parsed.error().message());
    return std::move(parsed).value();
}

void TableRow::checkShape() const
{
    if (isTotalsLabel(m_cells.front()))
        throw Error(Tr::tr("This looks like a row of totals, not a star."));

    const std::vector<Heading>& headings = plan().headings;
    if (m_cells.size() > headings.size() && !std::ranges::all_of(m_cells.subspan(headings.size()), isBlank)) {
        throw Error(Tr::tr("The row has %1 cells, but the table has %2 columns. Put quotes round a value that holds "
                           "the separator.")
                        .arg(displayCount(std::ssize(m_cells)), displayCount(std::ssize(headings))));
    }
    if (m_cells.size() < headings.size()) {
        // Between spaces, nothing shows which of the cells is the missing one.
        const bool isSpaced = m_shape.separator == Separator::Gap || m_shape.separator == Separator::Spaces;
        if (isSpaced || m_cells.size() <= std::ranges::max(plan().requiredColumns())) {
            throw Error(Tr::tr("The row has only %1 of the table's %2 columns.")
                            .arg(displayCount(std::ssize(m_cells)), displayCount(std::ssize(headings))));
        }
        if (!headings[m_cells.size()].text.empty())
            remark(Remark::ShortRow);
    }
    // An unnamed first column holds row numbers.
    for (std::size_t index = 1; m_shape.hasHeader && index < std::min(m_cells.size(), headings.size()); ++index) {
        if (headings[index].text.empty() && !isBlank(m_cells[index]) && !plan().leftOut.contains(index))
            return remark(Remark::UnnamedColumn);
    }
}

bool TableRow::isCommentOrHeader() const
{
    const auto isHeading = [&](std::size_t index) {
        return m_shape.hasHeader && trimmed(cell(SourceColumn{index})) == plan().headings[index].text;
    };
    return std::ranges::all_of(plan().requiredColumns(), isHeading)
           || (m_cells.front().starts_with('#') && !hasNumberInPosition());
}

bool TableRow::hasNumberInPosition() const
{
    return std::ranges::any_of(plan().requiredColumns(),
                               [&](std::size_t index) { return isSheetNumber(cell(SourceColumn{index})); });
}

void TableRow::fail(const Source& column, const QString& cause) const
{
    throw Error(Tr::tr("column %1: %2").arg(plan().columnName(column.value().index), cause));
}

} // namespace starwright
