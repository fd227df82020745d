#include "formats/table/TableReader.h"

#include "core/FreeMemory.h"
#include "core/Parallel.h"
#include "formats/table/JoinedRows.h"
#include "formats/table/StarRows.h"
#include "formats/table/TableDescription.h"
#include "model/NewIds.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace starwright {
namespace {

/// So many chunks are held at once, and parsed side by side.
constexpr std::size_t chunksAtOnce = 16;
/// The first chunk is parsed in pieces of this size, so that a small table too uses all cores.
constexpr std::size_t firstPieceBytes = 128 << 10;

struct ParsedChunk {
    StarRows stars;
    JoinedTable joined{};
    RowRemarks remarks{};
    std::optional<Error> error{};
    std::vector<RowPreview> problemRows{}; ///< The first few.
    std::int64_t problemRowCount = 0;
    TextChunk unfinished{}; ///< A last row whose quoted cell goes on in the next chunk.
};

/// Gathers the rows of one table from its chunks.
///
/// Each chunk is parsed as if it started on a new row. Where a quoted line break proves that wrong, the result is
/// dropped, and the chunk is parsed again after the unfinished row.
class TableParser {
public:
    TableParser(QString path, const TableShape& shape, bool skipBadRows, TablePreview* preview)
        : m_path(std::move(path))
        , m_shape(shape)
        , m_skipBadRows(skipBadRows)
        , m_preview(preview)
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
                    reject(parsed, reader, error.message());
            }
        }
        parsed.unfinished = reader.fromRow();
        return parsed;
    }

    void reject(ParsedChunk& parsed, const CsvReader& reader, const QString& cause) const
    {
        if (m_preview && std::cmp_less(parsed.problemRowCount++, TablePreview::maxRows))
            parsed.problemRows.push_back(previewRow(reader, cause));
        const QString problem = atLine(m_path, reader.line(), cause);
        if (m_skipBadRows)
            parsed.remarks.addSkippedRow(problem);
        else
            parsed.error = badRowError(problem);
    }

    void append(const ParsedChunk& parsed)
    {
        if (m_preview) {
            std::vector<RowPreview>& rows = m_preview->problemRows;
            rows.insert(rows.end(), parsed.problemRows.begin(), parsed.problemRows.end());
            rows.resize(std::min(rows.size(), TablePreview::maxRows));
            m_preview->problemRowCount += parsed.problemRowCount;
        }
        if (parsed.error)
            throw Error(*parsed.error);
        m_size += parsed.stars.size();
        checkStarCount(m_size).value();
        m_memory.take(parsed.stars.table().byteSize() + parsed.joined.bodies.size() * sizeof(ListedBody));
        m_stars.append(parsed.stars.table());
        m_fileIds.append(parsed.stars.fileIds());
        m_joined.lanes.insert(m_joined.lanes.end(), parsed.joined.lanes.begin(), parsed.joined.lanes.end());
        m_joined.stations.insert(m_joined.stations.end(), parsed.joined.stations.begin(), parsed.joined.stations.end());
        m_joined.bodies.insert(m_joined.bodies.end(), parsed.joined.bodies.begin(), parsed.joined.bodies.end());
        m_remarks.append(parsed.remarks);
        m_unfinished = parsed.unfinished;
    }

    QString m_path;
    const TableShape& m_shape;
    bool m_skipBadRows;
    TablePreview* m_preview;
    StarTable m_stars;
    TextColumn m_fileIds;
    JoinedTable m_joined{m_path};
    Row m_size = 0;
    MemoryWatch m_memory{0.6}; ///< Making a galaxy of the stars takes about half as much again.
    RowRemarks m_remarks;
    TextChunk m_unfinished;
};

} // namespace

Result<ImportedStars> readStarTable(const QString& path, const TableLayout* layout, const ImportOptions& options,
                                    Progress& progress, TablePreview* preview)
{
    return attempt([&] {
        options.check().value();
        TextFile file(path, options.encoding);
        progress.begin(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), QFileInfo(path).size());
        std::vector<TextChunk> chunks;
        chunks.push_back(file.read());
        const Result<TableShape> found = attempt([&] { return findTableShape(path, chunks.front(), layout, options); });
        if (preview) {
            preview->encoding = file.encoding();
            if (found)
                previewShape(*preview, found.value(), chunks.front());
            else
                previewUnknownShape(*preview, chunks.front(), options);
        }
        const TableShape& shape = found.value();

        TableParser parser(path, shape, options.skipBadRows, preview);
        chunks = splitChunk(chunks.front(), firstPieceBytes);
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
                             .untypedFields = shape.plan.untypedFields,
                             .numbers = shape.numbers,
                             .joined = parser.takeJoined(),
                             .hasFarStars = shape.plan.layout->hasFarStars};
    });
}

} // namespace starwright
