#include "navigation/Islands.h"

#include "model/LanesAmong.h"
#include "navigation/RowPartition.h"

#include <algorithm>

namespace starwright {

Islands findIslands(const Galaxy& galaxy, const StarSet& among)
{
    RowPartition joined(galaxy);
    Islands found{.islandOf = std::vector(galaxy.table().size(), Islands::none), .loneStars = among & galaxy.stars()};
    forEachLaneAmong(galaxy, galaxy.stars(), [&](const Lane&, Row first, Row second) {
        joined.join(first, second);
        found.loneStars.erase(first);
        found.loneStars.erase(second);
    });

    const StarSet members = (among & galaxy.stars()) - found.loneStars;
    std::vector<std::int32_t> islandOfRoot = found.islandOf;
    members.forEach([&](Row row) {
        std::int32_t& island = islandOfRoot[joined.root(row)];
        if (island == Islands::none) {
            island = std::int32_t(found.islands.size());
            found.islands.push_back({row});
        }
        ++found.islands[island].starCount;
    });
    std::ranges::stable_sort(found.islands, std::greater(), &Island::starCount);
    for (std::int32_t place = 0; const Island& island : found.islands)
        islandOfRoot[joined.root(island.firstStar)] = place++;
    members.forEach([&](Row row) { found.islandOf[row] = islandOfRoot[joined.root(row)]; });
    return found;
}

} // namespace starwright
