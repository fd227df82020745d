#include "formats/table/TableShape.h"

#include "core/Text.h"
#include "formats/table/BodyColumns.h"
#include "formats/table/JoinedColumnPlan.h"
#include "formats/table/StarColumnPlan.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

/// The likeliest to occur by chance come last.
constexpr std::array separators{Separator::Tab,   Separator::Semicolon, Separator::Bar,
                                Separator::Comma, Separator::Gap,       Separator::Spaces};
constexpr int maxRowsAboveHeader = 2000;
constexpr int rowsForDecimalMark = 2000;

enum class Headers { Certain, Any };

using Cells = std::span<const std::string_view>;

bool isNumeric(std::string_view cell)
{
    return isSheetNumber(cell) || parseSexagesimal(cell);
}

std::vector<Heading> headingsOf(Cells cells)
{
    std::vector<Heading> headings;
    for (const std::string_view cell : cells)
        headings.push_back(Heading::parse(cell));
    return headings;
}

/// How to read a table with these headings; none if they give no position, lane or station.
/// Without a `layout`, they decide it. So they do for lanes and stations, which may come with stars of any layout.
std::optional<ColumnPlan> planColumns(const std::vector<Heading>& headings, const TableLayout* layout,
                                      const ImportOptions& options)
{
    if (layout && layout->kind != TableKind::Stars)
        return planJoinedColumns(headings, *layout, options, true);
    const auto asJoined = [&](bool isPlain) -> std::optional<ColumnPlan> {
        for (const TableLayout& known : tableLayouts()) {
            if (known.signature.empty() != isPlain)
                continue;
            if (std::optional<ColumnPlan> plan = planJoinedColumns(headings, known, options, false))
                return plan;
        }
        return std::nullopt;
    };
    // A known table of stations may give their positions, but a plain sheet that gives positions is one of stars.
    std::optional<ColumnPlan> plan = asJoined(false);
    if (!plan)
        plan = planStarColumns(headings, layout, options);
    return plan ? plan : asJoined(true);
}

/// The shape of a table whose header or first row is `cells`, if it can be either.
std::optional<TableShape> shapeAt(Cells cells, Separator separator, const TableLayout* layout,
                                  const ImportOptions& options)
{
    if (cells.size() < 2 || cells.size() > maxTableColumns)
        return std::nullopt;
    std::optional<ColumnPlan> plan = planColumns(headingsOf(cells), layout, options);
    if (!plan)
        return std::nullopt;
    if (std::ranges::none_of(plan->requiredColumns(), [&](std::size_t index) { return isNumeric(cells[index]); }))
        return TableShape{separator, std::move(*plan)};
    plan = planColumns(std::vector<Heading>(cells.size()), layout, options);
    return plan ? std::optional(TableShape{.separator = separator, .plan = std::move(*plan), .hasHeader = false})
                : std::nullopt;
}

/// A header that is cut at the wrong separator can seem to lack only its z, and a title can hold "from" and "to".
bool isCertain(const TableShape& shape)
{
    return shape.plan.isOfStars() ? !shape.plan.isFlat() : shape.separator != Separator::Spaces;
}

/// Tries up to `rows` rows as the start of the table, with each separator.
std::optional<TableShape> search(const QString& path, TextChunk& first, int rows, Headers headers,
                                 const TableLayout* layout, const ImportOptions& options)
{
    for (const Separator separator : separators) {
        CsvReader reader(first, separator);
        for (int row = 0; row < rows && reader.next(); ++row) {
            Result<std::optional<TableShape>> shape =
                attempt([&] { return shapeAt(reader.cells(), separator, layout, options); });
            if (!shape)
                throw Error(atLine(path, reader.line(), shape.error().message()));
            if (shape.value() && (headers == Headers::Any || isCertain(*shape.value()))) {
                // Only the stars that it names can show that what looks like a header is a lane or a station.
                const bool isHeader = shape.value()->hasHeader && !shape.value()->plan.mayLackHeader;
                first = isHeader ? reader.afterRow() : reader.fromRow();
                return std::move(shape).value();
            }
        }
    }
    return std::nullopt;
}

bool startsWithThreeNumbers(const TextChunk& first)
{
    return std::ranges::any_of(separators, [&](Separator separator) {
        CsvReader reader(first, separator);
        return reader.next() && reader.cells().size() == 3 && std::ranges::all_of(reader.cells(), isSheetNumber);
    });
}

/// Says what is missing from the likeliest header.
Error missingHeader(const QString& path, const TextChunk& first, const ImportOptions& options)
{
    constexpr qsizetype maxShownLength = 200;
    const auto [widest, separator, line] = likeliestHeader(first);
    if (widest.empty())
        return Error(Tr::tr("%1 has no rows.").arg(path));
    if (widest.size() == maxTableColumns) {
        return Error(atLine(path, line,
                            Tr::tr("A table can have at most %1 columns, with a position among them. Delete some.")
                                .arg(displayCount(maxTableColumns))));
    }

    QStringList texts;
    for (const Heading& heading : widest)
        texts.append(toQString(heading.text));
    const QString shown = texts.join(u", ").left(maxShownLength);
    for (const auto& [target, reference] : options.columns) {
        if (!findColumn(widest, reference)) {
            return Error(atLine(path, line,
                                Tr::tr("There is no column \"%1\" among: %2. Check how you map columns (--map).")
                                    .arg(toQString(reference), shown)));
        }
    }
    return Error(atLine(path, line,
                        Tr::tr("A position needs the columns x, y and z, or ra, dec and distance or parallax, but the "
                               "columns are: %1. Rename them, or map columns by heading or number, as in x=2 (--map). "
                               "A table of lanes needs from and to, and one of stations star and name.")
                            .arg(shown)));
}

SheetNumbers observeNumbers(const TextChunk& rows, const TableShape& shape, const ImportOptions& options)
{
    std::vector<std::size_t> columns = shape.plan.requiredColumns();
    for (const Field field : {Field::Magnitude, Field::Mass}) {
        if (const std::optional<SourceColumn>& column = shape.plan.column(field))
            columns.push_back(column->index);
    }
    for (const auto& size : bodySizeColumns) {
        if (const std::optional<SourceColumn> column = shape.plan.joinedColumn(size.heading))
            columns.push_back(column->index);
    }
    SheetNumbers numbers(options.decimalMark);
    CsvReader reader(rows, shape.separator);
    for (int row = 0; row < rowsForDecimalMark && reader.next(); ++row) {
        for (const std::size_t index : columns) {
            if (index < reader.cells().size())
                numbers.observe(reader.cells()[index]);
        }
    }
    return numbers;
}

} // namespace

LikeliestHeader likeliestHeader(const TextChunk& first)
{
    constexpr int rowsNearTop = 10;
    LikeliestHeader header;
    for (const Separator separator : separators) {
        if (separator == Separator::Gap && header.headings.size() > 1)
            break;
        CsvReader reader(first, separator);
        for (int row = 0; row < rowsNearTop && reader.next(); ++row) {
            const Cells cells = reader.cells().first(std::min(reader.cells().size(), maxTableColumns));
            if (cells.size() > header.headings.size())
                header = {headingsOf(cells), separator, reader.line()};
        }
    }
    return header;
}

TableShape findTableShape(const QString& path, TextChunk& first, const TableLayout* layout,
                          const ImportOptions& options)
{
    // Most tables start with their header, and are found without reading far with the wrong separator.
    constexpr int usualRowsAboveHeader = 10;
    std::optional<TableShape> shape;
    for (const int rows : {usualRowsAboveHeader, maxRowsAboveHeader}) {
        if (!shape)
            shape = search(path, first, rows, Headers::Certain, layout, options);
    }
    if (!shape && options.columns.empty() && startsWithThreeNumbers(first)) {
        ImportOptions byNumber = options;
        byNumber.columns = {{"x", "1"}, {"y", "2"}, {"z", "3"}};
        shape = search(path, first, 1, Headers::Certain, layout, byNumber);
    }
    if (!shape)
        shape = search(path, first, maxRowsAboveHeader, Headers::Any, layout, options);
    if (!shape)
        throw missingHeader(path, first, options);
    shape->numbers = observeNumbers(first, *shape, options);
    return std::move(*shape);
}

} // namespace starwright
