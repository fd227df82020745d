#include "formats/TableReader.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "formats/JoinedRows.h"
#include "formats/LengthUnit.h"
#include "formats/StarRows.h"
#include "model/NewIds.h"

#include <QFileInfo>

#include <algorithm>

namespace starwright {
namespace {

/// So many chunks are held at once, and parsed side by side.
constexpr std::size_t chunksAtOnce = 16;

struct ParsedChunk {
    StarRows stars;
    JoinedTable joined{};
    RowRemarks remarks{};
    std::optional<Error> error{};
    TextChunk unfinished{}; ///< A last row whose quoted cell goes on in the next chunk.
};

/// Gathers the rows of one table from its chunks.
///
/// Each chunk is parsed as if it started on a new row. Where a quoted line break proves that wrong, the result is
/// dropped, and the chunk is parsed again after the unfinished row.
class TableParser {
public:
    TableParser(QString path, const TableShape& shape, bool skipBadRows)
        : m_path(std::move(path))
        , m_shape(shape)
        , m_skipBadRows(skipBadRows)
        , m_stars(shape.plan.fieldTable)
    {
    }

    void add(std::span<const TextChunk> chunks)
    {
        parallelInOrder(chunks.size(), [&](std::size_t index) {
            return [this, &chunk = chunks[index], parsed = parse(chunks[index])] {
                if (m_unfinished.text.empty())
                    append(parsed);
                else
                    append(parse({m_unfinished.text + chunk.text, m_unfinished.firstLine, chunk.isLast}));
            };
        });
    }

    StarTable stars() const
    {
        StarTable table = m_stars;
        table.column(Field::Id) = consecutiveIds(StarId{1}, m_size);
        table.fillDefaults();
        return table;
    }

    const TextColumn& fileIds() const { return m_fileIds; }
    std::optional<JoinedTable> takeJoined()
    {
        return m_shape.plan.isOfStars() ? std::nullopt : std::optional(std::move(m_joined));
    }
    const RowRemarks& remarks() const { return m_remarks; }

private:
    ParsedChunk parse(const TextChunk& chunk) const
    {
        ParsedChunk parsed{StarRows(m_shape.plan)};
        CsvReader reader(chunk, m_shape.separator);
        while (!parsed.error && reader.next()) {
            const TableRow row(m_shape, reader, parsed.remarks);
            try {
                if (reader.isMalformed())
                    throw Error(Tr::tr("A quote is never closed, or has more text after it."));
                if (m_shape.plan.isOfStars())
                    parsed.stars.add(row);
                else
                    addJoinedRow(parsed.joined, row);
            } catch (const Error& error) {
                if (reader.isMalformed() || !row.isCommentOrHeader())
                    reject(parsed, atLine(m_path, reader.line(), error.message()));
            }
        }
        parsed.unfinished = reader.fromRow();
        return parsed;
    }

    void reject(ParsedChunk& parsed, const QString& problem) const
    {
        if (m_skipBadRows)
            parsed.remarks.addSkippedRow(problem);
        else
            parsed.error = badRowError(problem);
    }

    void append(const ParsedChunk& parsed)
    {
        if (parsed.error)
            throw Error(*parsed.error);
        m_size += parsed.stars.size();
        checkStarCount(m_size).value();
        m_stars.append(parsed.stars.table());
        m_fileIds.append(parsed.stars.fileIds());
        m_joined.lanes.insert(m_joined.lanes.end(), parsed.joined.lanes.begin(), parsed.joined.lanes.end());
        m_joined.stations.insert(m_joined.stations.end(), parsed.joined.stations.begin(), parsed.joined.stations.end());
        m_remarks.append(parsed.remarks);
        m_unfinished = parsed.unfinished;
    }

    QString m_path;
    const TableShape& m_shape;
    bool m_skipBadRows;
    StarTable m_stars;
    TextColumn m_fileIds;
    JoinedTable m_joined{m_path};
    Row m_size = 0;
    RowRemarks m_remarks;
    TextChunk m_unfinished;
};

QString describeReading(const QString& path, const ColumnPlan& plan)
{
    if (!plan.isOfStars())
        return Tr::tr("%1 (%2)").arg(QFileInfo(path).fileName(), plan.layout->label);
    QString unit = Tr::tr("parallax");
    if (const auto& length = plan.isCartesian() ? plan.column(Field::X) : plan.distance) {
        const auto known = std::ranges::find(lengthUnits(), length->factor, &LengthUnit::ly);
        unit = known != lengthUnits().end() ? toQString(known->names.front()) : Tr::tr("%L1 ly").arg(length->factor);
    }
    const QString axes = plan.layout->isYUp ? Tr::tr("y up") : Tr::tr("galactic");
    const QString frame = plan.frame == Frame::Galactic ? axes : Tr::tr("equatorial");
    return Tr::tr("%1 (%2, %3, %4)").arg(QFileInfo(path).fileName(), plan.layout->label, unit, frame);
}

QStringList shapeWarnings(const QString& path, const TableShape& shape, const ImportOptions& options)
{
    QStringList warnings;
    if (!shape.hasHeader && options.columns.empty())
        warnings.append(Tr::tr("%1 has no header, so its columns were taken as x, y and z.").arg(path));
    if (shape.plan.isFlat())
        warnings.append(Tr::tr("%1 has no z column, so it was read as a flat map, with z = 0.").arg(path));
    if (const QStringList unread = shape.plan.unreadHeadings(); !unread.isEmpty()) {
        constexpr qsizetype maxListed = 8;
        QString listed = unread.mid(0, maxListed).join(u", ");
        if (unread.size() > maxListed)
            listed = Tr::tr("%1 and %2 more").arg(listed, displayCount(unread.size() - maxListed));
        const QString warning =
            shape.plan.isOfStars()
                ? Tr::tr("These columns of %1 were not imported: %2. To fill a field from one, map columns (--map).")
                : Tr::tr("These columns of %1 were not imported: %2.");
        warnings.append(warning.arg(path, listed));
    }
    return warnings;
}

} // namespace

Result<ImportedStars> readStarTable(const QString& path, const TableLayout* layout, const ImportOptions& options,
                                    Progress& progress)
{
    return attempt([&] {
        options.check().value();
        TextFile file(path, options.encoding);
        progress.begin(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), QFileInfo(path).size());
        std::vector<TextChunk> chunks;
        chunks.push_back(file.read());
        const TableShape shape = findTableShape(path, chunks.front(), layout, options);

        TableParser parser(path, shape, options.skipBadRows);
        std::int64_t bytesCounted = 0;
        for (bool isAtEnd = false; !isAtEnd; chunks.clear()) {
            while (chunks.size() < chunksAtOnce && (chunks.empty() || !chunks.back().isLast))
                chunks.push_back(file.read());
            isAtEnd = chunks.back().isLast;
            parser.add(chunks);
            progress.advance(file.bytesRead() - std::exchange(bytesCounted, file.bytesRead()));
        }
        return ImportedStars{.stars = parser.stars(),
                             .reading = describeReading(path, shape.plan),
                             .warnings = parser.remarks().warnings(path) + shapeWarnings(path, shape, options),
                             .fileIds = parser.fileIds(),
                             .newFields = shape.plan.newFields,
                             .joined = parser.takeJoined(),
                             .hasFarStars = shape.plan.layout->hasFarStars};
    });
}

} // namespace starwright
