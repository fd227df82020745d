#include "query/RepeatedNames.h"

#include "core/Parallel.h"
#include "core/Text.h"

#include <algorithm>
#include <map>

namespace starwright {
namespace {

const TextColumn& nameColumn(const Galaxy& galaxy)
{
    return galaxy.table().typed<std::string_view>(Field::Name);
}

/// The keys of one block of names. Rows outside `among` count as having none.
std::vector<NameKey> keysAmong(const TextColumn& names, std::size_t block, const StarSet& among)
{
    std::vector<NameKey> keys = nameKeys(names.block(block));
    for (Row index = 0; index < keys.size(); ++index) {
        if (!among.contains(Row(block) * blockRows + index))
            keys[index] = NameKey::Empty;
    }
    return keys;
}

/// Puts the names of the rows `among` into `set`, and returns the rows whose name was in it by then.
std::vector<Row> insertNames(NameSet& set, const TextColumn& names, const StarSet& among)
{
    std::vector<Row> repeats;
    parallelInOrder(among.isEmpty() ? 0 : blockCount(names.size()), [&](std::size_t block) {
        return [&, block, keys = keysAmong(names, block, among)] {
            for (Row index = 0; index < keys.size(); ++index) {
                if (keys[index] != NameKey::Empty && !set.insert(keys, index))
                    repeats.push_back(Row(block) * blockRows + index);
            }
        };
    });
    return repeats;
}

} // namespace

std::vector<Row> repeatedNames(const TextColumn& names)
{
    NameSet seen(names.size());
    return insertNames(seen, names, StarSet::firstRows(names.size()));
}

NameSet namesOf(const Galaxy& galaxy, const StarSet& stars, std::size_t spareRoom)
{
    NameSet names(std::size_t(stars.count()) + spareRoom);
    insertNames(names, nameColumn(galaxy), stars);
    return names;
}

std::vector<Row> rowsNamedIn(const Galaxy& galaxy, const StarSet& among, const NameSet& names)
{
    std::vector<Row> rows;
    parallelInOrder(blockCount(galaxy.table().size()), [&](std::size_t block) {
        const std::vector<NameKey> keys = keysAmong(nameColumn(galaxy), block, among);
        std::vector<Row> found;
        for (Row index = 0; index < keys.size(); ++index) {
            if (names.contains(keys[index]))
                found.push_back(Row(block) * blockRows + index);
        }
        return [&rows, found = std::move(found)] { rows.insert(rows.end(), found.begin(), found.end()); };
    });
    return rows;
}

std::vector<std::vector<Row>> starsSharingNames(const Galaxy& galaxy)
{
    NameSet seen(std::size_t(galaxy.starCount()));
    const StarSet repeats = StarSet::of(insertNames(seen, nameColumn(galaxy), galaxy.stars()));
    if (repeats.isEmpty())
        return {};
    const StarSet sharing = StarSet::of(rowsNamedIn(galaxy, galaxy.stars(), namesOf(galaxy, repeats, 0)));
    std::map<std::string, std::vector<Row>> byName;
    for (const Row row : galaxy.inIdOrder(sharing))
        byName[foldCase(galaxy.name(row))].push_back(row);

    std::vector<std::vector<Row>> groups;
    for (auto& [name, rows] : byName) {
        if (rows.size() > 1)
            groups.push_back(std::move(rows));
    }
    return groups;
}

} // namespace starwright
