#include "ops/importing/SheetColumn.h"

#include "core/Text.h"
#include "formats/TextFile.h"
#include "formats/table/FormulaGuard.h"
#include "formats/table/ResavedText.h"
#include "ops/stars/PasteCells.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

bool differsInLineBreaks(std::string_view cell, std::string_view text)
{
    return text.find_first_of("\r\n") != std::string_view::npos && withLineFeeds(cell) == withLineFeeds(text);
}

double asNumber(const Value& value)
{
    return std::holds_alternative<double>(value) ? std::get<double>(value) : double(std::get<std::int64_t>(value));
}

/// Whether a spreadsheet that expects decimal commas has taken the number for a date, or its point for grouping.
bool isMisread(std::string_view cell, const Value& number)
{
    constexpr std::size_t groupLength = 4; // A point and three digits.
    std::string written = formatValue(number);
    if (!isSheetNumber(cell))
        return isResavedText(cell, written);
    const std::size_t point = written.find('.');
    return point != std::string::npos && written.size() - point == groupLength
           && parseNumber(cell) == parseNumber(written.erase(point, 1));
}

} // namespace

void SheetColumn::Tally::add(const Cell& cell)
{
    if (cells++ == 0)
        *this = {1, cell.line, std::string(cell.text), cell.star};
}

SheetColumn::SheetColumn(const Galaxy& galaxy, FieldInfo info, std::size_t index, const SheetNumbers& numbers,
                         PresentValue present)
    : m_galaxy(&galaxy)
    , m_info(std::move(info))
    , m_index(index)
    , m_numbers(&numbers)
    , m_present(std::move(present))
{
}

bool SheetColumn::showsPresent(const Cell& cell)
{
    const Value present = m_present(cell.star);
    if (const auto* text = std::get_if<std::string>(&present))
        return withoutFormulaGuard(cell.text) == *text;
    if (m_info.isNumeric())
        return keepsNumber(cell.text, asNumber(present));
    if (const auto* truth = std::get_if<bool>(&present))
        return parseSheetTruth(cell.text) == *truth;
    return cell.text == cellText(present);
}

void SheetColumn::compare(const Cell& cell, const RecordEntry* entry)
{
    const Value present = m_present(cell.star);
    if (entry && !entry->isOf(cellText(present)))
        return compareOutdated(cell, *entry, present);
    const std::size_t earlierEdits = m_edits.size();
    compareWith(cell, present);
    // Where two values share a checksum, nothing tells which side has changed.
    if (entry && m_edits.size() > earlierEdits && entry->isOf(cellText(m_edits.back().value))) {
        m_edits.pop_back();
        m_resaved.add(cell);
    }
}

/// As an export writes the value, but for a formula guard.
std::string SheetColumn::cellText(const Value& value) const
{
    return m_info.type == FieldType::Star && value == Value(noStar) ? std::string() : formatValue(value);
}

/// Takes a cell whose value has changed in the galaxy, so that only its entry tells of what was exported.
void SheetColumn::compareOutdated(const Cell& cell, const RecordEntry& entry, const Value& present)
{
    m_outdated.insert(cell.star);
    if (entry.holdsNumber() && m_info.isNumeric()) {
        const std::optional<double> number = entry.numberNear(cell.text, m_numbers->mark());
        if (!number)
            return m_resaved.add(cell);
        return compareNumber(cell, m_info.type == FieldType::Number ? Value(*number)
                                                                    : Value(std::int64_t(std::llround(*number))));
    }
    const Cell bare{cell.star, cell.line, withoutFormulaGuard(cell.text)};
    if (entry.isOf(bare.text))
        return;
    const auto* text = std::get_if<std::string>(&present);
    if (!text)
        compareWith(cell, m_info.type == FieldType::Boolean && entry.holdsNumber() ? Value(entry.bits != 0) : present);
    else if (bare.text != *text && entry.mayHaveBecome(bare.text))
        m_resaved.add(bare);
    else
        edit(bare, std::nullopt);
}

void SheetColumn::compareWith(const Cell& cell, const Value& exported)
{
    if (m_info.isNumeric())
        compareNumber(cell, exported);
    else if (std::holds_alternative<std::string>(exported))
        compareText(cell, exported);
    else
        compareOther(cell, exported);
}

/// Whether `shown`, as which the cell reads, is `original`. If so, the cell tells of the column's format.
bool SheetColumn::keepsNumber(std::string_view cell, std::optional<double> shown, double original)
{
    const bool isKept = shown && isKeptAs(*shown, original);
    if (isKept && m_info.type == FieldType::Number)
        m_format.addExact(cell, *shown);
    return isKept;
}

/// The same for a cell with either decimal mark.
bool SheetColumn::keepsNumber(std::string_view cell, double original)
{
    return keepsNumber(cell, parseNumber(cell), original)
           || (cell.find(',') != std::string_view::npos
               && keepsNumber(cell, readSheetNumber(cell, DecimalMark::Comma), original));
}

void SheetColumn::compareNumber(const Cell& cell, const Value& exported)
{
    const auto& [star, line, text] = cell;
    const bool isWhole = m_info.type == FieldType::Integer;
    const double original = asNumber(exported);
    if (keepsNumber(text, original))
        return;
    if (isMissingValue(text))
        return m_blank.add(cell);
    if (isMisread(text, exported))
        return m_misread.add(cell);
    if (!m_info.isEditable)
        return m_readOnly.add(cell);

    const double shown = m_numbers->read(text);
    if (keepsNumber(text, shown, original))
        return;
    if (isScientificFor(text, shown, original))
        m_resaved.add(cell);
    else if (!isWhole && m_format.addRounded(text, shown, original))
        m_rounded.push_back({star, std::int32_t(line), shown, original});
    else
        m_edits.push_back({star, line, (isWhole ? m_info.parse(formatValue(shown)) : m_info.check(shown)).value()});
}

void SheetColumn::compareText(Cell cell, const Value& exported)
{
    const auto& original = std::get<std::string>(exported);
    if (cell.text == original)
        return;
    cell.text = withoutFormulaGuard(cell.text);
    if (cell.text == original || differsInLineBreaks(cell.text, original))
        return;
    if (!isResavedText(cell.text, original))
        edit(cell, exported);
    else if (m_info.isEditable)
        m_resaved.add(cell);
}

void SheetColumn::compareOther(const Cell& cell, const Value& exported)
{
    if (m_info.type == FieldType::Boolean) {
        if (const std::optional<bool> truth = parseSheetTruth(trimmed(cell.text))) {
            if (exported != Value(*truth))
                m_edits.push_back({cell.star, cell.line, *truth});
        } else if (isMissingValue(cell.text)) {
            m_blank.add(cell);
        } else {
            edit(cell, exported);
        }
    } else if (!trimmed(cell.text).empty()) {
        edit(cell, exported);
    } else if (exported != Value(noStar)) {
        m_blankReferences.push_back({cell.star, cell.line, exported});
    }
}

void SheetColumn::edit(const Cell& cell, const std::optional<Value>& exported)
{
    if (!m_info.isEditable) {
        if (!cell.text.empty())
            m_readOnly.add(cell);
    } else if (Value value = read(cell.text); value != exported) {
        m_edits.push_back({cell.star, cell.line, std::move(value)});
    }
}

Value SheetColumn::read(std::string_view cell)
{
    if (m_info.field == Field::Faction) {
        const Result<Value> known = m_info.parse(cell);
        return known ? known.value() : m_galaxy->fields()[Field::Name].parse(trimmed(cell)).value();
    }
    if (m_info.type != FieldType::Star)
        return m_info.parse(cell).value();
    if (isMissingValue(cell))
        return noStar;
    if (parseNumber(cell))
        return parseCell(*m_galaxy, m_info, "id:" + formatValue(m_info.parse(cell).value())).value();
    auto found = m_namedStars.find(cell);
    if (found == m_namedStars.end())
        found = m_namedStars.emplace(cell, parseCell(*m_galaxy, m_info, cell).value()).first;
    return found->second;
}

void SheetColumn::dropRow(std::int64_t line)
{
    const auto drop = [&](auto& cells) {
        if (!cells.empty() && cells.back().line == line)
            cells.pop_back();
    };
    drop(m_edits);
    drop(m_rounded);
    drop(m_blankReferences);
}

std::vector<SheetColumn::Edit> SheetColumn::finish(const StarSet& listed, const QString& path, QStringList& warnings)
{
    for (const auto& [star, line, shown, original] : m_rounded) {
        if (m_format.explains(shown, original)) {
            m_resaved.add({star, line, m_resaved.cells == 0 ? formatValue(shown) : std::string()});
        } else if (const Result<Value> value = m_info.check(shown)) {
            m_edits.push_back({star, line, value.value()});
        } else {
            warnings.append(atLine(path, line, value.error().message()));
        }
    }
    // An export leaves a reference blank if its star is outside the export.
    Tally outside;
    for (const auto& [star, line, present] : m_blankReferences) {
        const std::optional<Row> target = m_galaxy->rowOf(StarId(std::get<std::int64_t>(present)));
        if (target && listed.contains(*target))
            m_edits.push_back({star, line, noStar});
        else
            outside.add({star, line, {}});
    }

    const auto warn = [&](const Tally& tally, const QString& sentence) {
        constexpr qsizetype maxShown = 60;
        if (tally.cells == 0)
            return;
        const QString first = Tr::tr(R"(The first reads "%1", and stays "%2".)")
                                  .arg(toQString(tally.shown).left(maxShown),
                                       toQString(formatValue(m_present(tally.star))).left(maxShown));
        warnings.append(atLine(path, tally.line, sentence.arg(toQString(m_info.name), first)));
    };
    warn(m_resaved,
         Tr::tr("The import passes over %Ln cell(s) of \"%1\" that the spreadsheet seems to have rounded or rewritten. "
                "%2 If you meant that, make the change in Starwright.",
                nullptr, m_resaved.cells));
    warn(m_misread, Tr::tr("The import passes over %Ln cell(s) of \"%1\" whose decimal point the spreadsheet seems to "
                           "have misread. %2 "
                           "Numbers that you edited are taken as they stand, so check them. To avoid this, open the "
                           "export with English as the language of its numbers.",
                           nullptr, m_misread.cells));
    warn(m_blank, Tr::tr("The import passes over %Ln blank cell(s) of \"%1\", which must have a value. %2", nullptr,
                         m_blank.cells));
    warn(m_readOnly,
         Tr::tr("The import passes over %Ln cell(s) of \"%1\", which cannot be set. %2", nullptr, m_readOnly.cells));
    warn(outside,
         Tr::tr("The import passes over %Ln blank cell(s) of \"%1\" whose star is not in the sheet. %2 To clear one, "
                "write none.",
                nullptr, outside.cells));
    return std::move(m_edits);
}

} // namespace starwright
