#include "navigation/HopGraph.h"

#include "spatial/Neighborhoods.h"

#include <algorithm>
#include <numeric>

namespace starwright {

HopGraph::HopGraph(const Galaxy& galaxy, const StarSet& stars, const Drive& drive, Progress& progress)
    : m_hasRange(drive.kind != Drive::Kind::Lanes)
    , m_sites(galaxy.table().size(), noSite)
{
    const Neighborhoods leaves(galaxy, stars, maxLeafStars, progress);
    const Column<double>& masses = galaxy.table().typed<double>(Field::Mass);
    m_ends.reserve(std::size_t(stars.count()));
    m_rows.reserve(m_ends.capacity());
    m_leaves.reserve(m_ends.capacity());
    std::vector<Site> leafStarts{0};
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
        for (const Neighbor& star : leaves[leaf]) {
            const double rootOfMass = drive.kind == Drive::Kind::Gravity ? std::sqrt(masses[star.row]) : 1;
            m_sites[star.row] = size();
            m_ends.push_back({star.position, rootOfMass / 2});
            m_rows.push_back(star.row);
        }
        leafStarts.push_back(size());
        progress.advance(0);
    }
    if (leaves.size() > 0)
        addNodes(leafStarts);
    addLinks(galaxy, drive, progress);
}

double HopGraph::longestHopLy(double rangeLy) const
{
    return m_hasRange ? rangeLy * 2 * m_nodes.front().maxPull : m_longestLaneLy;
}

std::span<const HopGraph::Link> HopGraph::links(Site site, Direction direction) const
{
    const LinkTable& table = m_links[std::size_t(direction)];
    if (table.starts.empty())
        return {};
    return std::span(table.links).first(table.starts[site + 1]).subspan(table.starts[site]);
}

bool HopGraph::isLinked(Site from, Site to, Direction direction) const
{
    return std::ranges::any_of(links(from, direction), [to](const Link& link) { return link.to == to; });
}

void HopGraph::addNodes(std::span<const Site> leafStarts)
{
    const std::size_t index = m_nodes.size();
    m_nodes.emplace_back();
    Node node{.first = leafStarts.front(), .end = leafStarts.back()};
    const auto include = [&node](const Vec3& point, double pull) {
        node.box.include(point);
        node.maxPull = std::max(node.maxPull, pull);
    };
    if (const std::size_t lowerLeaves = (leafStarts.size() - 1) / 2; lowerLeaves > 0) {
        addNodes(leafStarts.first(lowerLeaves + 1));
        node.upper = std::uint32_t(m_nodes.size());
        addNodes(leafStarts.subspan(lowerLeaves));
        for (const Node& half : {m_nodes[index + 1], m_nodes[node.upper]}) {
            include(half.box.min, half.maxPull);
            include(half.box.max, half.maxPull);
        }
    } else {
        for (Site site = node.first; site < node.end; ++site)
            include(m_ends[site].position, m_ends[site].pull);
        m_leaves.resize(node.end, std::uint32_t(index));
    }
    m_nodes[index] = node;
}

void HopGraph::addLinks(const Galaxy& galaxy, const Drive& drive, Progress& progress)
{
    struct Passage {
        std::array<Site, 2> ends;
        bool isWormhole;
    };
    std::vector<Passage> passages;
    const auto siteOf = [&](StarId id) { return site(galaxy.rowOf(id).value_or(rowCount())); };
    galaxy.lanes().forEach([&](const Lane& lane) {
        const bool isWormhole = lane.kind == Lane::Kind::Wormhole;
        if (isWormhole ? !drive.usesWormholes : m_hasRange)
            return;
        progress.advance(0);
        const Site first = siteOf(lane.first);
        const Site second = siteOf(lane.second);
        if (first == noSite || second == noSite)
            return;
        if (lane.leadsFrom(lane.first))
            passages.push_back({{first, second}, isWormhole});
        if (lane.leadsFrom(lane.second))
            passages.push_back({{second, first}, isWormhole});
    });
    if (passages.empty())
        return;

    for (const auto& [ends, isWormhole] : passages) {
        if (isWormhole)
            m_wormholes.push_back({ends[0], ends[1]});
        else
            m_longestLaneLy = std::max(m_longestLaneLy, distanceLy(ends[0], ends[1]));
    }
    for (std::size_t from = 0; from < m_links.size(); ++from) {
        auto& [starts, links] = m_links[from];
        starts.resize(size() + 1);
        links.resize(passages.size());
        for (const Passage& passage : passages)
            ++starts[passage.ends[from]];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const Passage& passage : passages)
            links[--starts[passage.ends[from]]] = {passage.ends[1 - from], passage.isWormhole};
        progress.advance(0);
    }
}

} // namespace starwright
