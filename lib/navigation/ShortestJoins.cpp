#include "navigation/ShortestJoins.h"

#include "core/Tr.h"
#include "navigation/PlaceTree.h"

#include <algorithm>

namespace starwright {
namespace {

/// The shortest link out of a part that has been found so far.
struct WayOut {
    double squaredLength = std::numeric_limits<double>::infinity();
    StarPair pair{};
};

/// For each node, the part that all its stars are in; -1 if there are several.
std::vector<int> partsOfNodes(const PlaceTree& tree, std::span<const int> partOf)
{
    std::vector<int> parts(tree.nodes().size());
    for (std::size_t index = parts.size(); index-- > 0;) {
        const PlaceTree::Node& node = tree.nodes()[index];
        const int part = partOf[node.begin];
        const bool isWhole = node.upper == 0 ? std::ranges::all_of(partOf.first(node.end).subspan(node.begin),
                                                                   [&](int other) { return other == part; })
                                             : parts[index + 1] == part && parts[node.upper] == part;
        parts[index] = isWhole ? part : -1;
    }
    return parts;
}

/// One round of Borůvka's method: the shortest link out of each part but the largest, the shortest first.
std::vector<WayOut> waysOut(const Galaxy& galaxy, const PlaceTree& tree, RowPartition& joined, const IsBarred& isBarred,
                            Progress& progress)
{
    const std::vector<Neighbor>& stars = tree.stars();
    std::vector<int> partOfRoot(galaxy.table().size(), -1);
    std::vector<int> partOf;
    std::vector<int> sizes;
    partOf.reserve(stars.size());
    for (const Neighbor& star : stars) {
        int& part = partOfRoot[joined.root(star.row)];
        if (part < 0) {
            part = int(sizes.size());
            sizes.push_back(0);
        }
        ++sizes[part];
        partOf.push_back(part);
    }
    const auto largest = int(std::ranges::max_element(sizes) - sizes.begin());
    const std::vector<int> partOfNode = partsOfNodes(tree, partOf);

    progress.begin(Tr::tr("Joining islands"), std::ssize(stars) - sizes[largest]);
    std::vector<WayOut> ways(sizes.size());
    for (std::size_t star = 0; star < stars.size(); ++star) {
        const int part = partOf[star];
        if (part == largest)
            continue;
        const auto consider = [&](std::uint32_t other, double squaredLength) {
            if (const StarPair pair{stars[star].row, stars[other].row}; partOf[other] != part && !isBarred(pair))
                ways[part] = {squaredLength, pair};
        };
        const auto isOwn = [&](std::uint32_t node) { return partOfNode[node] == part; };
        tree.search(stars[star].position, ways[part].squaredLength, isOwn, consider);
        progress.advance();
    }
    std::erase_if(ways, [](const WayOut& way) { return way.pair.one == way.pair.other; });
    std::ranges::stable_sort(ways, {}, &WayOut::squaredLength);
    return ways;
}

} // namespace

std::vector<StarPair> shortestJoins(const Galaxy& galaxy, const StarSet& stars, RowPartition& joined,
                                    const IsBarred& isBarred, Progress& progress)
{
    std::vector<StarPair> links;
    if (joined.countParts(stars) < 2)
        return links;
    const PlaceTree tree(galaxy, stars, progress);
    for (bool isGrowing = true; isGrowing;) {
        const std::vector<WayOut> ways = waysOut(galaxy, tree, joined, isBarred, progress);
        for (const WayOut& way : ways) {
            if (joined.join(way.pair.one, way.pair.other))
                links.push_back(way.pair);
        }
        isGrowing = !ways.empty();
    }
    return links;
}

} // namespace starwright
