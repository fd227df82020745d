#include "store/StarReader.h"

#include "core/FreeMemory.h"
#include "core/Parallel.h"
#include "core/Text.h"
#include "model/NewIds.h"
#include "store/HeaderTables.h"
#include "store/LockedFile.h"
#include "store/RowCollector.h"
#include "store/RowFeed.h"
#include "store/Schema.h"
#include "store/SystemColumns.h"

#include <algorithm>
#include <mutex>

namespace starwright {
namespace {

/// Reads ranges of stars through one connection.
class RangeReader {
public:
    RangeReader(const QString& path, const QUuid& revision, FieldTable fields)
        : m_database(lockGalaxyFile(path, Access::Read))
        , m_fields(std::move(fields))
    {
        // A lock stops neither a rename nor a writer in WAL mode.
        if (readRevision(m_database) != revision)
            throw Error(Tr::tr("Another program changed the file while it was being read. Try again."));
        // Each page is read once, so a cache that stays within the processor's own is the quickest.
        m_database.execute("PRAGMA cache_size = 16");
        m_feed.emplace(m_database, starColumnList(m_fields), "stars NOT INDEXED", "id");
    }

    StarTable read(IdRange ids)
    {
        StarTable stars(m_fields);
        RowCollector rows(stars, ids.first);
        m_feed->read(ids, rows);
        settleSystemColumns(stars);
        return stars;
    }

private:
    Database m_database;
    FieldTable m_fields;
    std::optional<RowFeed<RowCollector>> m_feed;
};

/// Lends each thread a reader, and opens another only when all are in use.
class ReaderPool {
public:
    ReaderPool(QString path, const QUuid& revision, FieldTable fields)
        : m_path(std::move(path))
        , m_revision(revision)
        , m_fields(std::move(fields))
    {
    }

    StarTable read(IdRange ids)
    {
        std::unique_ptr<RangeReader> reader = takeIdle();
        if (!reader)
            reader = std::make_unique<RangeReader>(m_path, m_revision, m_fields);
        StarTable stars = reader->read(ids);
        const std::scoped_lock lock(m_mutex);
        m_idle.push_back(std::move(reader));
        return stars;
    }

private:
    std::unique_ptr<RangeReader> takeIdle()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_idle.empty())
            return nullptr;
        std::unique_ptr<RangeReader> reader = std::move(m_idle.back());
        m_idle.pop_back();
        return reader;
    }

    QString m_path;
    QUuid m_revision;
    FieldTable m_fields;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<RangeReader>> m_idle;
};

/// Cuts `ids` into ranges without reading them all. Where every id is either a star's or `retired`, each range holds
/// a whole block, which joins the table without a copy. Scattered ids still give ranges worth a thread's while.
std::vector<IdRange> splitIds(const Database& database, IdRange ids, const QList<StarId>& retired)
{
    Statement ends(database, "SELECT (SELECT min(id) FROM stars) AS id, (SELECT max(id) FROM stars) AS id");
    if (ends.next(); ends.isNull(0))
        return {};
    const auto last = std::int64_t(std::min(ids.last, ends.id(1)));
    auto first = std::int64_t(std::max(ids.first, ends.id(0)));

    std::vector<IdRange> ranges;
    Statement ahead(database, "SELECT id FROM stars WHERE id >= ? ORDER BY id LIMIT 1 OFFSET 127");
    while (first <= last) {
        std::int64_t end = first + blockRows - 1;
        for (auto gap = std::ranges::lower_bound(retired, StarId(first));
             gap != retired.end() && std::int64_t(*gap) <= end; ++gap)
            ++end;
        const std::int64_t fewStarsOn = ahead.with(first).next() ? ahead.integer(0) : last;
        end = std::min(std::max(end, fewStarsOn), last);
        ranges.push_back({StarId(first), StarId(end)});
        first = end + 1;
    }
    return ranges;
}

/// Empties `field` where it names a star that another program has deleted. `stars` are those with the ids `loaded`.
void dropLostReferences(const Database& database, StarTable& stars, Field field, IdRange loaded)
{
    IdMap known;
    known.extend(stars.typed<std::int32_t>(Field::Id), 0);
    Statement find(database, "SELECT 1 FROM stars WHERE id = ?");
    const auto exists = [&](StarId id) {
        return id >= loaded.first && id <= loaded.last ? known.find(id).has_value() : find.with(id).next();
    };
    std::vector<Row> lost;
    Column<std::int32_t>& references = stars.typed<std::int32_t>(field);
    for (Row row = 0; row < references.size(); ++row) {
        if (references[row] != noStar && !exists(StarId{references[row]}))
            lost.push_back(row);
    }
    references.assign(lost, {Row(lost.size()), noStar});
}

} // namespace

StarTable readStars(const Database& locked, const QString& path, const GalaxyRecord& record,
                    const Galaxy::Header& header, Progress& progress)
{
    const IdRange ids = header.loadedIds;
    if (constexpr std::int64_t leastBytesPerStar = 60; record.totals && ids == IdRange())
        requireMemory(record.totals->stars * leastBytesPerStar);
    const std::vector<IdRange> ranges = splitIds(locked, ids, header.retiredIds);
    progress.begin(Tr::tr("Loading stars"), std::ssize(ranges));

    StarTable stars(FieldTable::of(header.chart));
    ReaderPool readers(path, record.revision, stars.fields());
    MemoryWatch memory(0.2); // For the map of ids, and the lists of rows that most work makes.
    parallelInOrder(ranges.size(), [&](std::size_t index) {
        return [&, part = readers.read(ranges[index])] {
            checkStarCount(std::int64_t{stars.size()} + part.size()).value();
            memory.take(part.byteSize());
            stars.append(part);
            progress.advance();
        };
    });

    // A damaged page can hide rows without any error from SQLite.
    if (ids == IdRange()) {
        const std::int64_t expected =
            record.totals ? record.totals->stars : selectInteger(locked, "SELECT count(*) FROM stars");
        if (std::cmp_not_equal(stars.size(), expected)) {
            throw DamagedFile(Tr::tr("It should have %1 stars, but %2 can be read.")
                                  .arg(displayCount(expected), displayCount(stars.size())));
        }
    }
    for (const FieldInfo& info : stars.fields()) {
        if (info.type == FieldType::Star)
            dropLostReferences(locked, stars, info.field, ids);
    }
    return stars;
}

} // namespace starwright
