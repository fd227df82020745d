#include "navigation/PlaceTree.h"

namespace starwright {

PlaceTree::PlaceTree(const Galaxy& galaxy, const StarSet& stars, Progress& progress)
{
    constexpr std::size_t maxLeafStars = 16;
    const Neighborhoods groups(galaxy, stars, maxLeafStars, progress);
    m_stars.reserve(std::size_t(stars.count()));
    m_nodes.reserve(2 * groups.size());
    if (groups.size() > 0)
        addNodes(groups, 0, groups.size());
}

/// Halves the groups just as Neighborhoods has, and returns the box round them.
Box PlaceTree::addNodes(const Neighborhoods& groups, std::size_t first, std::size_t end)
{
    const std::size_t index = m_nodes.size();
    m_nodes.emplace_back();
    Node node{.begin = std::uint32_t(groups.starsBefore(first)), .end = std::uint32_t(groups.starsBefore(end))};
    if (end - first == 1) {
        for (const Neighbor& star : groups[first]) {
            m_stars.push_back(star);
            node.box.include(star.position);
        }
    } else {
        node.box = addNodes(groups, first, (first + end) / 2);
        node.upper = std::uint32_t(m_nodes.size());
        const Box upper = addNodes(groups, (first + end) / 2, end);
        node.box.include(upper.min);
        node.box.include(upper.max);
    }
    m_nodes[index] = node;
    return node.box;
}

} // namespace starwright
