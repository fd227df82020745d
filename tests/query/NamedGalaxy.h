#pragma once

#include "model/Galaxy.h"
#include "model/NewIds.h"

#include <QStringList>

namespace starwright {

/// Stars with these names and ids from 1. Star n is at (10n, 0, 0), of n suns, and brighter than the one before it.
/// The odd ones are of class G with a station, and the even ones of class K without.
inline Galaxy namedGalaxy(const std::vector<std::string>& names)
{
    StarTable table;
    table.column(Field::Id) = consecutiveIds(StarId{1}, Row(names.size()));
    int id = 0;
    for (const std::string& name : names) {
        const bool isOdd = ++id % 2 == 1;
        table.typed<std::string_view>(Field::Name).append(name);
        table.typed<std::string_view>(Field::Spectral).append(isOdd ? "G2V" : "K0III");
        table.typed<double>(Field::X).append(10.0 * id);
        table.typed<double>(Field::Mass).append(id);
        table.typed<double>(Field::Magnitude).append(-id);
        table.typed<std::uint8_t>(Field::Stations).append(isOdd ? 1 : 0);
    }
    table.fillDefaults();
    return Galaxy({}, table);
}

/// The ids in `rows`, as in "1 3".
inline QString idList(const Galaxy& galaxy, const std::vector<Row>& rows)
{
    QStringList ids;
    for (const Row row : rows)
        ids.append(QString::number(int(galaxy.id(row))));
    return ids.join(u' ');
}

} // namespace starwright
