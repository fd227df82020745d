#include "ops/importing/StarKeys.h"

#include "core/Text.h"
#include "query/Names.h"

namespace starwright {

StarKeys::StarKeys(Galaxy galaxy, const StarSet& newStars, std::span<const JoinedTable> tables)
    : m_galaxy(std::move(galaxy))
{
    for (const JoinedTable& table : tables) {
        for (const ListedLane& lane : table.lanes) {
            m_matches.try_emplace(foldCase(lane.from));
            m_matches.try_emplace(foldCase(lane.to));
        }
        for (const ListedStation& station : table.stations)
            m_matches.try_emplace(foldCase(station.star));
    }
    const auto offerAll = [&](const StarSet& stars, bool areNew) {
        stars.forEach([&](Row row) {
            offer(foldCase(m_galaxy.table().text(Field::SourceId, row)), row, areNew);
            offer(foldCase(m_galaxy.name(row)), row, areNew);
        });
    };
    offerAll(newStars, true);
    offerAll(m_galaxy.stars() - newStars, false);
}

Row StarKeys::find(std::string_view key) const
{
    const std::string folded = foldCase(key);
    const Match& match = m_matches.at(folded);
    if (match.count == 1)
        return match.row;
    if (match.count > 1) {
        throw Error(Tr::tr("%Ln star(s) have the name or source id \"%1\". Use one that only one star has, or id:N.",
                           nullptr, match.count)
                        .arg(toQString(key)));
    }
    if (const std::optional<StarId> id = referencedId(folded)) {
        if (const std::optional<Row> row = m_galaxy.rowOf(*id))
            return *row;
    }
    throw Error(Tr::tr("No star has the name or source id \"%1\".").arg(toQString(key)));
}

void StarKeys::offer(const std::string& key, Row row, bool isNew)
{
    const auto found = m_matches.find(key);
    if (found == m_matches.end())
        return;
    Match& match = found->second;
    if (match.count == 0 || (match.isNew == isNew && match.row != row))
        match = {row, match.count + 1, isNew};
}

} // namespace starwright
