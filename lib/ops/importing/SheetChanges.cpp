#include "ops/importing/SheetChanges.h"

#include "core/Text.h"
#include "formats/ByteOrderMark.h"
#include "formats/Placement.h"
#include "formats/table/RoundedColumn.h"
#include "formats/table/StarRows.h"
#include "formats/table/TableDescription.h"
#include "model/FieldValues.h"
#include "model/NewIds.h"
#include "ops/importing/SheetColumn.h"
#include "ops/importing/SheetFields.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace starwright {
namespace {

constexpr std::array axes{Field::X, Field::Y, Field::Z};

std::optional<int> axisOf(Field field)
{
    const auto found = std::ranges::find(axes, field);
    return found == axes.end() ? std::nullopt : std::optional(int(found - axes.begin()));
}

bool isSame(const Value& edited, const Value& present)
{
    const auto* number = std::get_if<double>(&present);
    return number ? isKeptAs(std::get<double>(edited), *number) : edited == present;
}

using Record = std::optional<std::vector<RecordEntry>>;
using ColumnFields = std::span<const std::optional<Field>>;

ColumnPlan planNewStars(const Galaxy& galaxy, const MarkedSheet& sheet, ColumnFields fields)
{
    ColumnPlan plan{&tableLayouts().back(), sheet.headings(), importFields(galaxy.chart().customFields)};
    plan.fields.resize(plan.fieldTable.size());
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const std::optional<Field> field = fields[index];
        if (field && plan.fieldTable[*field].isEditable)
            plan.fields[std::size_t(*field)] = SourceColumn{index};
    }
    return plan;
}

/// Goes through the rows of one sheet. Those with an id are compared with their stars, and the others are read as any
/// table's are.
class SheetReader {
public:
    SheetReader(const Galaxy& galaxy, const MarkedSheet& sheet, ColumnFields fields, const ImportOptions& options)
        : m_galaxy(galaxy)
        , m_sheet(sheet)
        , m_placement(Placement::of(sheet.mark().placing).value())
        , m_shape{sheet.separator(), planNewStars(galaxy, sheet, fields)}
        , m_newStars(m_shape.plan)
        , m_records(recordsOf(galaxy, sheet, options))
    {
        for (std::size_t index = 0; index < fields.size(); ++index) {
            const std::optional<Field> field = fields[index];
            if (!field || field == Field::Id)
                continue;
            // A placed position may be beyond the field's range, so it is checked once it is turned back.
            FieldInfo info = galaxy.fields()[*field];
            if (axisOf(*field) && !m_placement.isIdentity()) {
                info.max = std::numeric_limits<double>::max();
                info.min = -info.max;
            }
            m_columns.emplace_back(galaxy, info, index, m_shape.numbers,
                                   [this, field = *field](Row star) { return presentValue(star, field); });
        }
        // The other columns are judged by what these have found.
        std::ranges::stable_partition(m_columns,
                                      [this](const SheetColumn& column) { return entryPlaceOf(column).has_value(); });
        for (const SheetColumn& column : m_columns)
            m_entryPlaces.push_back(entryPlaceOf(column));
        m_unusedColumns = m_columns;
        m_shape.numbers = sheet.numbers(galaxy.fields(), fields, options.decimalMark);
    }
    Q_DISABLE_COPY_MOVE(SheetReader)

    /// Gives the cause if the row is skipped, and else nothing.
    QString read(const CsvReader& reader, bool skipBadRows)
    {
        try {
            if (reader.isMalformed())
                throw Error(Tr::tr("A quote is never closed, or has more text after it."));
            readRow(reader);
            return {};
        } catch (const Error& error) {
            const QString problem = atLine(m_sheet.path(), reader.line(), error.message());
            if (!skipBadRows)
                throw badRowError(problem);
            m_remarks.addSkippedRow(problem);
            for (SheetColumn& column : m_columns)
                column.dropRow(reader.line());
            return error.message();
        }
    }

    /// A `MarkedSheet::Shortcut` for rows that all show their stars as they are.
    std::function<bool()> skim(CsvReader& reader)
    {
        std::vector<SheetColumn> columns = m_unusedColumns;
        std::vector<Row> stars;
        while (reader.next()) {
            const std::span<const std::string_view> cells = reader.cells();
            const std::size_t place = m_sheet.idColumn();
            const auto id = attempt([&] { return idIn(place < cells.size() ? cells[place] : ""); });
            const std::optional<StarId> known = id ? id.value() : std::nullopt;
            const std::optional<Row> star = known ? m_galaxy.rowOf(*known) : std::nullopt;
            if (!star || hasSpareCells(cells) || !showsPresent(columns, cells, *star))
                return {};
            stars.push_back(*star);
        }
        std::ranges::sort(stars);
        if (std::ranges::adjacent_find(stars) != stars.end())
            return {};
        return [this, columns, stars] {
            if (std::ranges::any_of(stars, [&](Row star) { return m_listed.contains(star); }))
                return false;
            for (const Row star : stars)
                m_listed.insert(star);
            for (std::size_t place = 0; place < columns.size(); ++place)
                m_columns[place].addShown(columns[place]);
            return true;
        };
    }

    SheetChanges finish()
    {
        SheetChanges changes{.listed = m_listed,
                             .recorded = m_recorded,
                             .added = newStars(),
                             .numbers = m_shape.numbers,
                             .warnings = m_remarks.warnings(m_sheet.path())};
        if (m_deletedCount > 0) {
            changes.warnings.append(
                atLine(m_sheet.path(), m_firstDeletedLine,
                       Tr::tr("The import passes over %Ln row(s) of stars that were deleted since the export.", nullptr,
                              m_deletedCount)));
        }
        std::map<Row, Vec3> moved;
        for (SheetColumn& column : m_columns) {
            const FieldInfo& info = column.info();
            const std::optional<int> axis = m_placement.isIdentity() ? std::nullopt : axisOf(info.field);
            ColumnEdit edit = ColumnEdit::of(info);
            for (const auto& [star, line, value] : column.finish(m_listed, m_sheet.path(), changes.warnings)) {
                if (column.outdated().contains(star)) {
                    changes.changedInBoth[info.field].insert(star);
                    if (isSame(value, presentValue(star, info.field)))
                        continue;
                }
                if (axis)
                    moved.try_emplace(star, placed(star)).first->second[*axis] = std::get<double>(value);
                else
                    edit.add(info, star, value);
            }
            changes.edits.push_back(std::move(edit));
        }
        for (int axis = 0; axis < Vec3::length(); ++axis)
            changes.edits.push_back(turnedBack(moved, axis));
        std::erase_if(changes.edits, [](const ColumnEdit& edit) { return edit.rows.empty(); });
        return changes;
    }

private:
    void readRow(const CsvReader& reader)
    {
        const TableRow row(m_shape, reader, m_remarks);
        const std::string_view id = trimmed(row.cell(SourceColumn{m_sheet.idColumn()}));
        if (id.empty()) {
            if (!m_shape.plan.isCartesian())
                throw Error(Tr::tr("A row without an id is a new star, which needs the columns x and y."));
            return m_newStars.add(row);
        }
        if (id.substr(byteOrderMarkSize(id)) == m_sheet.headings()[m_sheet.idColumn()].text)
            return; // The header again, where files were joined.

        const std::optional<StarId> starId = idIn(id);
        const std::span<const std::string_view> cells = reader.cells();
        if (hasSpareCells(cells))
            throw Error(
                Tr::tr("The row has more cells than the header. Put quotes round a value that holds the separator."));
        const std::optional<Row> star = starId ? m_galaxy.rowOf(*starId) : std::nullopt;
        if (star && !m_listed.contains(*star) && showsPresent(m_columns, cells, *star))
            return m_listed.insert(*star);
        const Record record = starId ? recordIn(row, *starId) : std::nullopt;
        if (!star && record) {
            if (m_deletedCount++ == 0)
                m_firstDeletedLine = row.line();
            return;
        }
        if (!star) {
            throw Error(Tr::tr("No star has the id %1; it may have been deleted since the export. To add the row as a "
                               "new star, clear its id.")
                            .arg(toQString(id)));
        }
        if (m_listed.contains(*star)) {
            throw Error(Tr::tr("An earlier row has the id %1 too. To add a copied row as a new star, clear its id.")
                            .arg(toQString(id)));
        }
        compareCells(row, cells.size(), *star, record);
        m_listed.insert(*star);
        if (record)
            m_recorded.insert(*star);
    }

    bool hasSpareCells(std::span<const std::string_view> cells) const
    {
        return std::ranges::any_of(cells.subspan(std::min(cells.size(), m_sheet.headings().size())),
                                   std::not_fn(&std::string_view::empty));
    }

    static bool showsPresent(std::span<SheetColumn> columns, std::span<const std::string_view> cells, Row star)
    {
        return std::ranges::all_of(columns, [&](SheetColumn& column) {
            return column.index() >= cells.size() || column.showsPresent({star, 0, cells[column.index()]});
        });
    }

    void compareCells(const TableRow& row, std::size_t cellCount, Row star, const Record& record)
    {
        bool isOutdated = false;
        for (std::size_t place = 0; place < m_columns.size(); ++place) {
            SheetColumn& column = m_columns[place];
            if (column.index() >= cellCount)
                continue;
            const SourceColumn source{column.index()};
            const std::optional<std::size_t> entryPlace = m_entryPlaces[place];
            const RecordEntry* entry = record && entryPlace ? &record->at(*entryPlace) : nullptr;
            if (!entry && isOutdated && !column.info().isEditable)
                continue; // Such as the address of a star that was moved since the export.
            try {
                column.compare({star, row.line(), row.cell(source)}, entry);
            } catch (const Error& error) {
                row.fail(source, error.message());
            }
            isOutdated = isOutdated || column.outdated().contains(star);
        }
    }

    /// None for a number that no star can have.
    std::optional<StarId> idIn(std::string_view cell) const
    {
        // A spreadsheet that writes 1.23E+09 has lost digits, and the rest may be another star's id.
        if (cell.find_first_of("eE") != std::string_view::npos || !(parseNumber(cell) || isSheetNumber(cell)))
            throw Error(Tr::tr("\"%1\" is no id. To add the row as a new star, clear its id.").arg(toQString(cell)));
        const double number = m_shape.numbers.read(cell);
        const bool isId = number >= 1 && number <= m_galaxy.fields()[Field::Id].max && number == std::floor(number);
        return isId ? std::optional(StarId(std::int32_t(number))) : std::nullopt;
    }

    /// The entries of the row's record, unless it has none.
    Record recordIn(const TableRow& row, StarId star) const
    {
        const std::string_view cell = m_records ? trimmed(row.cell(SourceColumn{m_records->index})) : "";
        if (!m_records || cell.empty())
            return std::nullopt;
        Record entries = m_records->column.read(star, cell);
        if (!entries) {
            throw Error(Tr::tr("The cell under \"%1\" was changed, or belongs to another id. If you clear it, every "
                               "value of the row that differs from the star's is taken.")
                            .arg(toQString(RecordColumn::title)));
        }
        return entries;
    }

    /// A field that was renamed since the export is recorded under the heading of its column.
    std::optional<std::size_t> entryPlaceOf(const SheetColumn& column) const
    {
        if (!m_records)
            return std::nullopt;
        const std::optional<std::size_t> place = m_records->column.placeOf(column.info().name);
        return place ? place : m_records->column.placeOf(m_sheet.headings()[column.index()].text);
    }

    Value presentValue(Row star, Field field) const
    {
        const std::optional<int> axis = axisOf(field);
        return axis ? Value(placed(star)[*axis]) : fieldValue(m_galaxy, star, field);
    }

    Vec3 placed(Row star) const { return m_placement(m_galaxy.position(star)); }

    double checkedCoordinate(double ly) const
    {
        return std::get<double>(m_galaxy.fields()[Field::X].check(ly).value());
    }

    /// One axis of the galaxy for stars that were moved in the sheet's terms. An axis that was left alone stays exact.
    ColumnEdit turnedBack(const std::map<Row, Vec3>& moved, int axis) const
    {
        const FieldInfo& info = m_galaxy.fields()[axes[std::size_t(axis)]];
        ColumnEdit edit = ColumnEdit::of(info);
        for (const auto& [star, position] : moved) {
            if (const double ly = m_placement.inverse(position)[axis]; ly != m_placement.inverse(placed(star))[axis])
                edit.add(info, star, checkedCoordinate(ly));
        }
        return edit;
    }

    ImportedStars newStars() const
    {
        const StarRows& rows = m_newStars;
        StarTable stars = rows.table();
        stars.column(Field::Id) = consecutiveIds(StarId{1}, rows.size());
        stars.fillDefaults();
        for (int axis = 0; axis < Vec3::length(); ++axis) {
            Column<double> coordinates;
            for (Row row = 0; row < rows.size(); ++row)
                coordinates.append(checkedCoordinate(m_placement.inverse(rows.table().position(row))[axis]));
            stars.column(axes[std::size_t(axis)]) = coordinates;
        }
        return {.stars = stars, .fileIds = rows.fileIds()};
    }

    const Galaxy& m_galaxy;
    const MarkedSheet& m_sheet;
    Placement m_placement;
    std::vector<SheetColumn> m_unusedColumns; ///< As those below begin, for other threads to copy.
    std::vector<SheetColumn> m_columns;
    std::vector<std::optional<std::size_t>> m_entryPlaces; ///< Of each of those columns, in a row's record.
    TableShape m_shape;
    StarRows m_newStars;
    std::optional<SheetRecords> m_records;
    RowRemarks m_remarks;
    StarSet m_listed;
    StarSet m_recorded;
    int m_deletedCount = 0;
    std::int64_t m_firstDeletedLine = 0;
};

} // namespace

SheetChanges readSheetChanges(const Galaxy& galaxy, MarkedSheet& sheet, const ImportOptions& options,
                              Progress& progress)
{
    const std::vector<std::optional<Field>> fields = fieldsOfColumns(galaxy.fields(), sheet, options);
    SheetReader reader(galaxy, sheet, fields, options);
    sheet.forEachRow(
        progress, [&](const CsvReader& row) { reader.read(row, options.skipBadRows); },
        [&](CsvReader& rows) { return reader.skim(rows); });
    SheetChanges changes = reader.finish();
    for (const std::optional<Field> field : fields)
        changes.fields.insert(field.value_or(Field::Id));
    return changes;
}

void previewSheetRows(TablePreview& preview, const Galaxy& galaxy, MarkedSheet& sheet, const ImportOptions& options,
                      Progress& progress)
{
    SheetReader reader(galaxy, sheet, fieldsOfColumns(galaxy.fields(), sheet, options), options);
    sheet.forEachRow(progress, [&](const CsvReader& row) {
        const QString problem = reader.read(row, true);
        if (preview.firstRows.size() < TablePreview::maxRows)
            preview.firstRows.push_back(previewRow(row, problem));
        if (!problem.isEmpty() && std::cmp_less(preview.problemRowCount++, TablePreview::maxRows))
            preview.problemRows.push_back(previewRow(row, problem));
    });
}

} // namespace starwright
