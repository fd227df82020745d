#include "bench/Cases.h"
#include "bench/PlainSql.h"
#include "model/SpectralType.h"
#include "query/Query.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

/// Each reads the same in our language and in SQL.
constexpr auto conditions = std::to_array<const char*>({
    "class in ('G', 'K') and planets >= 3 and mass > 0.8",
    "magnitude < 10 and z > 0 and stations = 0",
    "class = 'B' or habitable > 0 or mass < 0.1",
});

} // namespace

/// From the text of three conditions to the number of matches. The baseline is the same WHERE on an SQLite table in
/// memory, which has the class ready in a column.
Timing runFilter(const Workload& workload)
{
    const Galaxy& galaxy = workload.galaxy;
    TextColumn classes;
    galaxy.stars().forEach(
        [&](Row row) { classes.append(classLetter(classOf(galaxy.table().text(Field::Spectral, row)))); });
    std::vector<NamedColumn> columns = storedColumns(galaxy);
    columns.insert(columns.begin() + 1, {"class", classes});
    const PlainSql sql;
    sql.insertStars(columns);

    Timing mean;
    for (const std::string condition : conditions) {
        StarSet matches;
        std::int64_t ourCount = 0;
        std::int64_t sqlCount = 0;
        const Timing timing = timeInTurns(
            [&] {
                matches = Query::parse(condition, galaxy.chart())->matches(galaxy).value();
                ourCount = matches.count();
            },
            [&] { sqlCount = sql.integers("SELECT count(*) FROM stars WHERE " + condition).front(); });
        mean.oursMs += timing.oursMs / conditions.size();
        mean.baselineMs += timing.baselineMs / conditions.size();

        const auto idOf = [&](Row row) { return std::int64_t(galaxy.id(row)); };
        const std::vector<std::int64_t> ids = sql.integers("SELECT id FROM stars WHERE " + condition + " ORDER BY id");
        requireSameAnswer(ourCount == sqlCount && std::ranges::equal(galaxy.inIdOrder(matches), ids, {}, idOf));
    }
    return mean;
}

} // namespace starwright
