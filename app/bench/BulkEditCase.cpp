#include "bench/Cases.h"
#include "bench/PlainSql.h"
#include "document/Document.h"
#include "ops/stars/Edit.h"
#include "query/Query.h"

namespace starwright {

/// Finds about half of the stars, sets a field on them, and undoes it. The baseline is the same UPDATE and a rollback,
/// on an SQLite table in memory.
Timing runBulkEdit(const Workload& workload)
{
    const std::string condition = "x > 0";
    constexpr std::int64_t stations = 7;
    Document document;
    document.reset(workload.galaxy);
    const Galaxy& galaxy = document.galaxy();
    const PlainSql sql;
    sql.insertStars(storedColumns(galaxy));

    const auto edit = [&] {
        const StarSet stars = Query::parse(condition, galaxy.chart())->matches(galaxy).value();
        document.apply(editStars(galaxy, {stars, {{Field::Stations, stations}}}).value().changes);
    };
    const auto update = [&] {
        sql.run("BEGIN");
        sql.run("UPDATE stars SET stations = " + std::to_string(stations) + " WHERE " + condition);
    };
    const auto requireSameStations = [&] {
        std::vector<std::int64_t> ours;
        for (const Row row : galaxy.inIdOrder(galaxy.stars()))
            ours.push_back(galaxy.table().typed<std::uint8_t>(Field::Stations)[row]);
        requireSameAnswer(ours == sql.integers("SELECT stations FROM stars ORDER BY id"));
    };

    const Timing timing = timeInTurns(
        [&] {
            edit();
            document.undo();
        },
        [&] {
            update();
            sql.run("ROLLBACK");
        });
    requireSameStations();
    edit();
    update();
    requireSameStations();
    return timing;
}

} // namespace starwright
