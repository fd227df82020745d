#include "bench/Cases.h"
#include "bench/PlainSql.h"
#include "query/Sort.h"

#include <algorithm>

namespace starwright {

/// Sorts every star by name, and then by a number, as a click on a column of the star table does. The baseline is the
/// same ORDER BY on an SQLite table in memory.
Timing runSort(const Workload& workload)
{
    const Galaxy& galaxy = workload.galaxy;
    const PlainSql sql;
    sql.insertStars(storedColumns(galaxy));

    Timing mean;
    for (const auto& order : {std::pair(Field::Name, "name COLLATE NOCASE"), {Field::X, "x"}}) {
        std::vector<Row> rows;
        std::vector<std::int64_t> ids;
        const Timing timing = timeInTurns(
            [&] { rows = sortStars(galaxy, galaxy.stars(), order.first, Qt::AscendingOrder); },
            [&] { ids = sql.integers("SELECT id FROM stars ORDER BY " + std::string(order.second) + ", id"); });
        mean.oursMs += timing.oursMs / 2;
        mean.baselineMs += timing.baselineMs / 2;
        requireSameAnswer(std::ranges::equal(rows, ids, {}, [&](Row row) { return std::int64_t(galaxy.id(row)); }));
    }
    return mean;
}

} // namespace starwright
