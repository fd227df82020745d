#include "navigation/Unvisited.h"

#include "spatial/Misses.h"

#include <algorithm>

namespace starwright {

/// Some stars that are hopped from together.
struct Unvisited::Fleet {
    std::span<const Site> sites;
    double rangeLy;
    Box box{};
    HopEnd strongest{}; ///< It has the greatest pull, and no position.

    bool mayReach(const Box& other, double pull) const
    {
        const Vec3 gap = glm::max(glm::max(other.min - box.max, box.min - other.max), 0.0);
        return glm::dot(gap, gap) <= strongest.squaredLimit(pull, rangeLy);
    }

    /// One of them that is a hop from `to`, or else `noSite`.
    Site sourceFor(const HopEnd& to, const HopGraph& graph) const
    {
        const double limit = strongest.squaredLimit(to.pull, rangeLy);
        if (to.squaredDistanceTo(box) > limit)
            return noSite;
        for (const Site site : sites) {
            if (to.squaredDistanceTo(graph[site].position) <= limit && to.rangeTo(graph[site]) <= rangeLy)
                return site;
        }
        return noSite;
    }
};

Unvisited::Unvisited(const HopGraph& graph, const StarSet& excluded)
    : m_graph(graph)
{
    m_masks.reserve(graph.nodes().size());
    for (const HopGraph::Node& node : graph.nodes())
        m_masks.push_back(node.isLeaf() ? node.allStars() : 1);
    excluded.forEach([&](Row row) {
        if (const Site site = graph.site(row); site != noSite)
            take(site);
    });
}

bool Unvisited::take(Site site)
{
    const bool wasThere = contains(site);
    m_masks[m_graph.leaf(site)] &= ~m_graph.bit(site);
    return wasThere;
}

void Unvisited::takeNeighbors(std::span<const Site> sources, double rangeLy, HopGraph::Direction direction,
                              std::vector<Taken>& taken)
{
    Fleet fleet{sources, rangeLy};
    for (const Site from : sources) {
        fleet.box.include(m_graph[from].position);
        fleet.strongest.pull = std::max(fleet.strongest.pull, m_graph[from].pull);
        for (const HopGraph::Link& link : m_graph.links(from, direction)) {
            if (take(link.to))
                taken.push_back({link.to, from});
        }
    }
    if (m_graph.hasRange())
        takeInRange(0, fleet, taken);
}

Unvisited::Nearest Unvisited::nearest(Site from, double limitLy)
{
    Nearest best{noSite, limitLy};
    findNearest(0, m_graph[from], best);
    return best;
}

void Unvisited::takeInRange(std::uint32_t index, const Fleet& fleet, std::vector<Taken>& taken)
{
    const HopGraph::Node& node = m_graph.nodes()[index];
    if (node.isLeaf()) {
        forEachBit(m_masks[index], [&](Site bit) {
            if (const Site from = fleet.sourceFor(m_graph[node.first + bit], m_graph); from != noSite) {
                m_masks[index] &= ~(HopGraph::Mask(1) << bit);
                taken.push_back({node.first + bit, from});
            }
        });
        return;
    }
    for (const std::uint32_t half : {index + 1, node.upper}) {
        const HopGraph::Node& part = m_graph.nodes()[half];
        if (m_masks[half] != 0 && fleet.mayReach(part.box, part.maxPull))
            takeInRange(half, fleet, taken);
    }
    m_masks[index] = m_masks[index + 1] | m_masks[node.upper];
}

void Unvisited::findNearest(std::uint32_t index, const HopEnd& from, Nearest& best)
{
    const std::vector<HopGraph::Node>& nodes = m_graph.nodes();
    const HopGraph::Node& node = nodes[index];
    if (node.isLeaf()) {
        forEachBit(m_masks[index], [&](Site bit) {
            if (const double rangeLy = from.rangeTo(m_graph[node.first + bit]); rangeLy < best.rangeLy)
                best = {node.first + bit, rangeLy};
        });
        return;
    }
    const auto withDistance = [&](std::uint32_t half) {
        return std::pair(from.squaredDistanceTo(nodes[half].box), half);
    };
    const auto [nearer, farther] = std::minmax({withDistance(index + 1), withDistance(node.upper)});
    for (const auto& [squaredDistance, half] : {nearer, farther}) {
        if (m_masks[half] != 0 && squaredDistance <= from.squaredLimit(nodes[half].maxPull, best.rangeLy))
            findNearest(half, from, best);
    }
    m_masks[index] = m_masks[index + 1] | m_masks[node.upper];
}

} // namespace starwright
