#include "store/StoredLanes.h"

#include "core/FreeMemory.h"
#include "store/RowFeed.h"
#include "store/SqlText.h"

#include <array>

namespace starwright {
namespace {

constexpr std::size_t lanesPerInsert = 128;

const std::string columns = "first_star_id, second_star_id, wormhole, way, hand_made";
const std::string insertInto = "INSERT OR FAIL INTO lanes (" + columns + ") ";
const std::string orUpdate =
    " ON CONFLICT DO UPDATE SET (wormhole, way, hand_made) = (excluded.wormhole, excluded.way, excluded.hand_made)";
const std::string joinsTwoStars = "first_star_id != second_star_id AND first_star_id IN (SELECT id FROM stars) "
                                  "AND second_star_id IN (SELECT id FROM stars)";

/// What the rows mean. Of two for a pair, the lane leads wherever either does.
const std::string settledRows =
    "SELECT low AS first_star_id, high AS second_star_id, max(wormhole) AS wormhole, "
    "iif(min(turned) = max(turned), min(turned), 0) AS way, max(hand_made) AS hand_made "
    "FROM (SELECT min(first_star_id, second_star_id) AS low, max(first_star_id, second_star_id) AS high, wormhole, "
    "iif(first_star_id > second_star_id AND way IN (1, 2), 3 - way, way) AS turned, hand_made, "
    "first_star_id > second_star_id AS is_reversed FROM lanes WHERE "
    + joinsTwoStars + ") GROUP BY low, high";

/// Reads lanes, and checks their values.
class LaneCollector {
public:
    /// Those in the table or subquery `source` whose `first` is in a range.
    LaneCollector(const Database& database, const std::string& source, Progress& progress)
        : m_feed(database, columns, source, "first_star_id")
        , m_progress(progress)
    {
    }

    std::vector<Lane> read(IdRange ids)
    {
        m_feed.read(ids, *this);
        // An index that another program has added can change the order.
        if (!std::ranges::is_sorted(m_lanes, {}, &Lane::pair))
            std::ranges::sort(m_lanes, {}, &Lane::pair);
        return std::exchange(m_lanes, {});
    }

    void append(sqlite3_value** values)
    {
        const auto integer = [&](int column, std::int64_t max) {
            const std::int64_t value =
                sqlite3_value_type(values[column]) == SQLITE_INTEGER ? sqlite3_value_int64(values[column]) : -1;
            if (value < 0 || value > max) {
                throw DamagedFile(Tr::tr("The lane between the stars %1 and %2 has a value of the wrong type, or out "
                                         "of range.")
                                      .arg(sqlite3_value_int64(values[0]))
                                      .arg(sqlite3_value_int64(values[1])));
            }
            return value;
        };
        m_lanes.push_back({StarId(integer(0, INT32_MAX)), StarId(integer(1, INT32_MAX)),
                           integer(2, 1) == 1 ? Lane::Kind::Wormhole : Lane::Kind::Ordinary, Lane::Way(integer(3, 2)),
                           integer(4, 1) == 1});
        if (m_lanes.size() % blockRows == 0) {
            m_progress.advance(blockRows);
            m_memory.take(blockRows * sizeof(Lane));
        }
    }

private:
    RowFeed<LaneCollector> m_feed;
    Progress& m_progress;
    MemoryWatch m_memory{1}; ///< The lanes are copied once they are all read.
    std::vector<Lane> m_lanes;
};

Statement laneInsert(const Database& database, std::size_t count, const std::string& suffix = {})
{
    return {database, insertInto + "VALUES " + commaList({count, "(?, ?, ?, ?, ?)"}) + suffix};
}

void insert(Statement& statement, std::span<const Lane> lanes)
{
    for (int parameter = 0; const Lane& lane : lanes) {
        for (const int value : std::array{int(lane.first), int(lane.second), int(lane.kind == Lane::Kind::Wormhole),
                                          int(lane.way), int(lane.isHandMade)})
            statement.bind(++parameter, value);
    }
    statement.run();
}

bool areSettled(std::span<const Lane> lanes, const StarTable& stars, IdRange loaded)
{
    IdMap known;
    known.extend(stars.typed<std::int32_t>(Field::Id), 0);
    const auto isSound = [&](const Lane& lane) {
        return lane.first < lane.second && known.find(lane.first)
               && (lane.second > loaded.last || known.find(lane.second));
    };
    return std::ranges::all_of(lanes, isSound) && std::ranges::adjacent_find(lanes, {}, &Lane::pair) == lanes.end();
}

} // namespace

Lanes readLanes(const Database& database, const GalaxyRecord& record, const StarTable& stars, IdRange loaded,
                Progress& progress)
{
    if (record.lanes == 0)
        return {};
    progress.begin(Tr::tr("Loading lanes"), record.lanes.value_or(0));
    const std::vector<Lane> lanes =
        LaneCollector(database, record.lanes ? "lanes" : '(' + settledRows + ')', progress).read(loaded);
    if (!areSettled(lanes, stars, loaded) || (record.lanes && loaded == IdRange() && record.lanes != std::ssize(lanes)))
        throw wrongLaneTotal();
    return Lanes(lanes);
}

std::int64_t countLanes(const Database& database)
{
    return selectInteger(database, "SELECT count(*) FROM (" + settledRows + ')');
}

std::int64_t settleLanes(const Database& database)
{
    database.execute(insertInto + settledRows + " HAVING max(is_reversed)" + orUpdate);
    database.execute("DELETE FROM lanes WHERE (first_star_id < second_star_id AND " + joinsTwoStars + ") IS NOT TRUE");
    return selectInteger(database, "SELECT count(*) FROM lanes");
}

void writeAllLanes(const Database& database, const Lanes& lanes, Progress& progress)
{
    if (lanes.size() == 0)
        return;
    progress.begin(Tr::tr("Saving lanes"), lanes.size());
    Statement many = laneInsert(database, lanesPerInsert);
    Statement one = laneInsert(database, 1);
    for (std::span<const Lane> block : lanes.blocks()) {
        progress.advance(std::ssize(block));
        for (; block.size() >= lanesPerInsert; block = block.subspan(lanesPerInsert))
            insert(many, block.first(lanesPerInsert));
        for (const Lane& lane : block)
            insert(one, {&lane, 1});
    }
}

std::int64_t writeChangedLanes(const Database& database, const Galaxy& galaxy, std::span<const Row> rows)
{
    Progress unwatched;
    LaneCollector stored(database, "lanes", unwatched);
    Statement write = laneInsert(database, 1, orUpdate);
    Statement cut(database, "DELETE FROM lanes WHERE first_star_id = ? AND second_star_id = ?");
    std::int64_t change = 0;
    bool hasRemovedStar = false;
    for (const Row row : rows) {
        const StarId id = galaxy.id(row);
        const Lanes before(stored.read({id, id}));
        const Lanes now(galaxy.lanes().startingAt(id));
        for (const Lane& lane : now.changesSince(before)) {
            if (lane.kind == Lane::Kind::None)
                cut.with(lane.first, lane.second).run();
            else
                insert(write, {&lane, 1});
        }
        change += now.size() - before.size();
        hasRemovedStar |= !galaxy.stars().contains(row);
    }

    // A part of a galaxy does not know of the lanes that come from stars before it.
    if (const IdRange loaded = galaxy.header().loadedIds; hasRemovedStar && loaded != IdRange()) {
        Statement(database, "DELETE FROM lanes WHERE first_star_id < ?1 AND second_star_id BETWEEN ?1 AND ?2 "
                            "AND second_star_id NOT IN (SELECT id FROM stars)")
            .with(loaded.first, loaded.last)
            .run();
        change -= sqlite3_changes64(database.handle());
    }
    return change;
}

} // namespace starwright
