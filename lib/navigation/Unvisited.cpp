#include "navigation/Unvisited.h"

#include <algorithm>

namespace starwright {

Unvisited::Unvisited(const HopGraph& graph, const StarSet& excluded)
    : m_graph(graph)
    , m_isLeft(graph.size(), 1)
    , m_leftCounts(graph.nodes().size())
{
    excluded.forEach([&](Row row) {
        if (const Site site = graph.site(row); site != noSite)
            m_isLeft[site] = 0;
    });
    for (std::size_t index = m_leftCounts.size(); index-- > 0;) {
        const HopGraph::Node& node = graph.nodes()[index];
        m_leftCounts[index] =
            node.isLeaf() ? std::uint32_t(std::count(m_isLeft.begin() + node.first, m_isLeft.begin() + node.end, 1))
                          : m_leftCounts[index + 1] + m_leftCounts[node.upper];
    }
}

bool Unvisited::take(Site site)
{
    if (!contains(site))
        return false;
    m_isLeft[site] = 0;
    const std::vector<HopGraph::Node>& nodes = m_graph.nodes();
    for (std::uint32_t index = 0;; index = site < nodes[index + 1].end ? index + 1 : nodes[index].upper) {
        --m_leftCounts[index];
        if (nodes[index].isLeaf())
            return true;
    }
}

void Unvisited::takeNeighbors(Site from, double rangeLy, HopGraph::Direction direction, std::vector<Site>& taken)
{
    if (m_graph.hasRange())
        takeInRange(0, m_graph[from], rangeLy, taken);
    for (const HopGraph::Link& link : m_graph.links(from, direction)) {
        if (take(link.to))
            taken.push_back(link.to);
    }
}

Unvisited::Nearest Unvisited::nearest(Site from, double limitLy) const
{
    Nearest best{noSite, limitLy};
    findNearest(0, m_graph[from], best);
    return best;
}

void Unvisited::takeInRange(std::uint32_t index, const HopEnd& from, double rangeLy, std::vector<Site>& taken)
{
    const HopGraph::Node& node = m_graph.nodes()[index];
    const std::size_t takenBefore = taken.size();
    if (node.isLeaf()) {
        for (Site site = node.first; site < node.end; ++site) {
            const HopEnd& to = m_graph[site];
            // One rare branch on both tests is guessed better than one on each.
            const int isCandidate =
                m_isLeft[site] & int(from.squaredDistanceTo(to.position) <= from.squaredLimit(to.pull, rangeLy));
            if (isCandidate != 0 && from.rangeTo(to) <= rangeLy) {
                m_isLeft[site] = 0;
                taken.push_back(site);
            }
        }
    } else {
        for (const std::uint32_t half : {index + 1, node.upper}) {
            const HopGraph::Node& part = m_graph.nodes()[half];
            if (m_leftCounts[half] > 0 && from.squaredDistanceTo(part.box) <= from.squaredLimit(part.maxPull, rangeLy))
                takeInRange(half, from, rangeLy, taken);
        }
    }
    m_leftCounts[index] -= std::uint32_t(taken.size() - takenBefore);
}

void Unvisited::findNearest(std::uint32_t index, const HopEnd& from, Nearest& best) const
{
    const std::vector<HopGraph::Node>& nodes = m_graph.nodes();
    const HopGraph::Node& node = nodes[index];
    if (node.isLeaf()) {
        for (Site site = node.first; site < node.end; ++site) {
            if (contains(site) && from.rangeTo(m_graph[site]) < best.rangeLy)
                best = {site, from.rangeTo(m_graph[site])};
        }
        return;
    }
    const auto withDistance = [&](std::uint32_t half) {
        return std::pair(from.squaredDistanceTo(nodes[half].box), half);
    };
    const auto [nearer, farther] = std::minmax({withDistance(index + 1), withDistance(node.upper)});
    for (const auto& [squaredDistance, half] : {nearer, farther}) {
        if (m_leftCounts[half] > 0 && squaredDistance <= from.squaredLimit(nodes[half].maxPull, best.rangeLy))
            findNearest(half, from, best);
    }
}

} // namespace starwright
