#include "ops/stars/PasteCells.h"

#include "core/Text.h"
#include "formats/table/CellBlock.h"
#include "formats/table/RecordColumn.h"
#include "formats/table/SheetMark.h"
#include "model/FieldValues.h"
#include "ops/stars/ColumnEdit.h"
#include "ops/stars/Edit.h"
#include "ops/systems/StoredSystems.h"
#include "query/Names.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// Where a block's cells go.
struct Placement {
    std::vector<Field> fields;                        ///< Of each column.
    std::vector<std::pair<Row, std::size_t>> stars{}; ///< Each with its row of the block, in ascending order.
    bool hasHeader = false;
    bool isById = false;
};

Error cellError(std::size_t row, const FieldInfo& info, const QString& cause)
{
    return Error(Tr::tr("Row %1, column \"%2\": %3").arg(displayCount(qint64(row) + 1), toQString(info.name), cause));
}

/// The name of the field that a heading stands for. Throws at the mark of a sheet that does not fit the galaxy.
std::string_view fieldNameIn(const Galaxy& galaxy, std::string_view heading)
{
    const std::optional<SheetMark> mark = SheetMark::parse(heading);
    if (mark && !(mark->isOf(galaxy) && mark->hasPlainPositions())) {
        throw Error(Tr::tr("These cells were exported from another galaxy, or with other axes, unit, scale or origin. "
                           "Import the sheet instead."));
    }
    return mark ? "id" : heading;
}

/// The fields that the first row names; none if it is no header. Throws if it is one, and has a wrong name.
std::optional<std::vector<Field>> readHeader(const Galaxy& galaxy, const CellBlock& cells)
{
    const FieldTable& table = galaxy.fields();
    if (cells.rowCount() < 2)
        return std::nullopt;
    bool hasId = false;
    for (std::size_t column = 0; column < cells.columnCount(); ++column)
        hasId |= cells.columnCount() > 1 && foldsTo(fieldNameIn(galaxy, cells.at(0, column)), "id");
    std::vector<Field> fields;
    for (std::size_t column = 0; column < cells.columnCount(); ++column) {
        const std::string_view name = fieldNameIn(galaxy, cells.at(0, column));
        if (hasId && column + 1 == cells.columnCount() && RecordColumn::isHeading(name))
            break;
        // Without ids only the exact name counts, since a star may well be called Station.
        if (!hasId && std::ranges::find(table, name, &FieldInfo::name) == table.end())
            return std::nullopt;
        fields.push_back(table.find(name).value());
        if (std::ranges::count(fields, fields.back()) > 1)
            throw Error(Tr::tr("The header has the column \"%1\" twice.").arg(toQString(name)));
    }
    return fields;
}

void placeById(Placement& placement, const Galaxy& galaxy, const CellBlock& cells)
{
    const FieldInfo& info = galaxy.fields()[Field::Id];
    const auto idColumn = std::size_t(std::ranges::find(placement.fields, Field::Id) - placement.fields.begin());
    StarSet seen;
    for (std::size_t row = 1; row < cells.rowCount(); ++row) {
        bool isBlank = true;
        for (std::size_t column = 0; column < cells.columnCount() && isBlank; ++column)
            isBlank = cells.at(row, column).empty();
        if (isBlank)
            continue;
        const Result<Value> id = info.parse(cells.at(row, idColumn));
        const auto star = id ? galaxy.rowOf(StarId(std::get<std::int64_t>(id.value()))) : std::nullopt;
        if (!star || seen.contains(*star)) {
            const QString cause =
                star ? Tr::tr("An earlier row has the id %1 too.") : Tr::tr("No star has the id \"%1\".");
            throw cellError(row, info, cause.arg(toQString(cells.at(row, idColumn))));
        }
        seen.insert(*star);
        placement.stars.emplace_back(*star, row);
    }
}

Placement place(const Galaxy& galaxy, const CellBlock& cells, const PasteCells& request)
{
    const std::optional<std::vector<Field>> header = readHeader(galaxy, cells);
    const bool namesFields = header && header->size() > 1;
    Placement placement{.fields = namesFields ? *header : request.fields, .hasHeader = header.has_value()};
    if (namesFields && std::ranges::count(*header, Field::Id) > 0) {
        placement.isById = true;
        placeById(placement, galaxy, cells);
    } else {
        const std::size_t first = header ? 1 : 0;
        if (cells.rowCount() - first > request.rows.size() || cells.columnCount() > placement.fields.size()) {
            throw Error(Tr::tr("The block is %1 by %2 cells, and the table has only %3 by %4 from the current cell.")
                            .arg(displayCount(qint64(cells.rowCount() - first)),
                                 displayCount(qint64(cells.columnCount())), displayCount(std::ssize(request.rows)),
                                 displayCount(std::ssize(placement.fields))));
        }
        placement.fields.resize(cells.columnCount());
        for (std::size_t row = first; row < cells.rowCount(); ++row) {
            if (galaxy.stars().contains(request.rows[row - first]))
                placement.stars.emplace_back(request.rows[row - first], row);
        }
    }
    std::ranges::sort(placement.stars);
    return placement;
}

/// Spreadsheets keep 15 digits of a number, and line breaks of their own kind.
bool isUnchanged(const Value& pasted, const Value& present)
{
    if (const auto* number = std::get_if<double>(&present))
        return std::abs(std::get<double>(pasted) - *number) <= 1e-14 * std::abs(*number);
    if (const auto* text = std::get_if<std::string>(&present); text && text->find('\n') != std::string::npos)
        return toQString(*text).remove(u'\r') == toQString(std::get<std::string>(pasted)).remove(u'\r');
    return pasted == present;
}

ColumnEdit readColumn(const Galaxy& galaxy, const CellBlock& cells, const Placement& placement, std::size_t column,
                      const SheetNumbers& numbers, Progress& progress)
{
    const FieldInfo& info = galaxy.fields()[placement.fields[column]];
    ColumnEdit edit = ColumnEdit::of(info);
    std::map<std::string_view, Value> known; // Of texts that are slow to read, and that tend to repeat.
    const auto read = [&](std::string_view text, std::size_t row) {
        if (const auto found = known.find(text); found != known.end())
            return found->second;
        const Result<Value> value = parseCell(galaxy, info, text, numbers);
        if (!value)
            throw cellError(row, info, value.error().message());
        if (info.type == FieldType::Star || info.type == FieldType::Choice)
            known.emplace(text, value.value());
        return value.value();
    };
    for (const auto& [star, row] : placement.stars) {
        progress.advance();
        const Value value = read(cells.at(row, column), row);
        if (isUnchanged(value, fieldValue(galaxy, star, info.field)))
            continue;
        if (!info.isEditable && !placement.hasHeader)
            throw cellError(row, info, Tr::tr("This field cannot be set."));
        edit.add(info, star, value);
    }
    return edit;
}

std::vector<ColumnEdit> readEdits(const Galaxy& galaxy, const CellBlock& cells, const Placement& placement,
                                  Report& report, Progress& progress)
{
    progress.begin(Tr::tr("Reading cells"), std::ssize(placement.stars) * std::ssize(placement.fields));
    SheetNumbers numbers;
    for (std::size_t column = 0; column < placement.fields.size(); ++column) {
        if (galaxy.fields()[placement.fields[column]].type != FieldType::Number)
            continue;
        for (const auto& [star, row] : placement.stars)
            numbers.observe(cells.at(row, column));
    }
    std::vector<ColumnEdit> edits;
    for (std::size_t column = 0; column < placement.fields.size(); ++column) {
        ColumnEdit edit = readColumn(galaxy, cells, placement, column, numbers, progress);
        const FieldInfo& info = galaxy.fields()[edit.field];
        const FieldInfo& stored = galaxy.fields()[storedField(edit.field)];
        if (edit.rows.empty())
            continue;
        if (!info.isEditable) {
            report.warnings.append(
                Tr::tr("Passed over the column \"%1\", which cannot be set.").arg(toQString(info.name)));
        } else if (&stored != &info && std::ranges::count(placement.fields, stored.field) > 0) {
            report.warnings.append(Tr::tr(R"(Passed over the column "%1", which follows from "%2".)")
                                       .arg(toQString(info.name), toQString(stored.name)));
        } else {
            edits.push_back(std::move(edit));
        }
    }
    return edits;
}

QString alreadyThere()
{
    return Tr::tr("Nothing changed, because the stars have these values already.");
}

/// The report's warnings must be complete, since they tell what was passed over.
QString summaryOf(const Placement& placement, std::int64_t changed, const Report& report)
{
    const QString result = changed > 0               ? Tr::tr("Changed %Ln star(s).", nullptr, int(changed))
                           : placement.stars.empty() ? Tr::tr("Nothing changed, because no row belongs to a star.")
                           : report.warnings.isEmpty()
                               ? alreadyThere()
                               : Tr::tr("Nothing changed, because all that differs was passed over.");
    return placement.isById ? Tr::tr("Pasted by the ids in the rows, not at the current cell. %1").arg(result) : result;
}

Outcome pasteBlock(const Galaxy& galaxy, const CellBlock& cells, const PasteCells& request, Progress& progress)
{
    Report report;
    const Placement placement = place(galaxy, cells, request);
    const std::vector<ColumnEdit> edits = readEdits(galaxy, cells, placement, report, progress);
    Draft draft(galaxy);
    const StarSet stars =
        applyColumnEdits(draft, edits, placement.stars.size() == 1 ? Pinning::Changed : Pinning::None, report);
    report.summary = summaryOf(placement, stars.count(), report);
    warnOfLostStations(draft, report);
    return {draft.changes(Tr::tr("Paste Cells")), report};
}

} // namespace

Result<Outcome> pasteCells(const Galaxy& galaxy, const PasteCells& request, Progress& progress)
{
    Result<Outcome> outcome = attempt([&] {
        if (request.text.empty())
            throw Error(Tr::tr("The clipboard holds no text."));
        const CellBlock cells = CellBlock::parse(request.text, progress).value();
        if (cells.rowCount() > 1 || cells.columnCount() > 1 || request.selection.isEmpty() || request.fields.empty())
            return pasteBlock(galaxy, cells, request, progress);
        const FieldInfo& info = galaxy.fields()[request.fields.front()];
        const Result<Value> value = parseCell(galaxy, info, cells.at(0, 0));
        if (!value)
            throw cellError(0, info, value.error().message());
        Outcome filled = editStars(galaxy, {request.selection, {{info.field, value.value()}}}).value();
        const auto hasValue = [&](Row star) { return fieldValue(galaxy, star, info.field) == value.value(); };
        if (std::ranges::all_of((request.selection & galaxy.stars()).rows(), hasValue))
            filled.report.summary = alreadyThere();
        return filled;
    });
    if (!outcome && !outcome.error().isCancellation())
        return Error(Tr::tr("%1 Nothing was pasted.").arg(outcome.error().message()));
    return outcome;
}

Result<Value> parseCell(const Galaxy& galaxy, const FieldInfo& field, std::string_view text,
                        const SheetNumbers& numbers)
{
    return attempt([&] {
        if (field.isNumeric()) {
            const Result<double> number = attempt([&] { return numbers.read(trimmed(text)); });
            if (!number && isSheetNumber(trimmed(text)))
                throw Error(
                    Tr::tr("\"%1\" can be read in two ways. Write it without grouping, and with a decimal point.")
                        .arg(toQString(text)));
            return field.parse(formatValue(number.value())).value();
        }
        Value value = parseValue(galaxy, field, text).value();
        if (field.type == FieldType::Star && value != Value(noStar)
            && !galaxy.rowOf(StarId(std::get<std::int64_t>(value))))
            throw Error(Tr::tr("There is no star with id %1.").arg(std::get<std::int64_t>(value)));
        return value;
    });
}

} // namespace starwright
