#include "navigation/Network.h"

#include "core/Random.h"
#include "core/Tr.h"
#include "navigation/NeighborLinks.h"

#include <boost/sort/spreadsort/integer_sort.hpp>

#include <algorithm>
#include <bit>

namespace starwright {
namespace {

/// The bits of a length are in the order of the lengths.
void sortByLength(std::vector<NeighborLink>& links)
{
    boost::sort::spreadsort::integer_sort(
        links.begin(), links.end(),
        [](const NeighborLink& link, unsigned shift) { return std::bit_cast<std::int32_t>(link.lengthLy) >> shift; },
        [](const NeighborLink& one, const NeighborLink& other) { return one.lengthLy < other.lengthLy; });
}

/// Each third of the range of densities brings in the links of one clearance, in a random order.
bool isDenseEnough(const Galaxy& galaxy, const NeighborLink& link, const NetworkShape& shape)
{
    const double chance = 3 * shape.density - int(link.clearance);
    if (chance <= 0 || chance >= 1)
        return chance >= 1;
    const Lane lane = Lane::between(galaxy.id(link.pair.one), galaxy.id(link.pair.other));
    return Random(shape.seed, std::uint64_t(lane.pair())).chance(chance);
}

} // namespace

std::vector<StarPair> chooseNetwork(const Galaxy& galaxy, const StarSet& stars, std::vector<NeighborLink> links,
                                    const NetworkShape& shape, RowPartition& joined, const IsBarred& isBarred,
                                    Progress& progress)
{
    progress.begin(Tr::tr("Choosing lanes"), std::ssize(links));
    sortByLength(links);
    // A triangulation has the shortest link across every gap, which near neighbours may lack.
    const bool spansGaps = shape.isConnected && shape.isFlat == true;
    std::vector<StarPair> chosen;
    for (std::size_t seen = 0; const NeighborLink& link : links) {
        if (++seen % blockRows == 0)
            progress.advance(blockRows);
        const auto [one, other] = link.pair;
        const bool isShort =
            !shape.maxLengthLy || glm::distance(galaxy.position(one), galaxy.position(other)) <= *shape.maxLengthLy;
        if ((isShort || spansGaps) && !isBarred(link.pair)
            && (joined.join(one, other) || (isShort && isDenseEnough(galaxy, link, shape))))
            chosen.push_back(link.pair);
    }
    if (shape.isConnected)
        std::ranges::copy(shortestJoins(galaxy, stars, joined, isBarred, progress), std::back_inserter(chosen));
    return chosen;
}

} // namespace starwright
