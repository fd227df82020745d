#include "navigation/Bottleneck.h"

#include "navigation/Unvisited.h"

#include <queue>

#include <algorithm>

namespace starwright {
namespace {

/// The stars that are joined to one end of a journey. It grows toward the other end first.
class Shore {
public:
    Shore(const HopGraph& graph, Site origin, Site aim, HopGraph::Direction direction, const StarSet& avoided)
        : m_graph(graph)
        , m_aim(graph[aim].position)
        , m_direction(direction)
        , m_unvisited(graph, avoided)
        , m_parents(std::make_unique_for_overwrite<Site[]>(graph.size()))
    {
        m_unvisited.take(origin);
        add(origin, noSite);
    }

    std::size_t size() const { return m_size; }
    /// `site` must not be avoided.
    bool contains(Site site) const { return !m_unvisited.contains(site); }

    /// Does one step of work, and returns the stars that it added. Raises `rangeLy` only if nothing less leads out.
    std::span<const Unvisited::Taken> grow(double& rangeLy)
    {
        m_added.clear();
        if (m_fresh.empty()) {
            lookFarther(rangeLy);
            return {};
        }
        const Site from = m_fresh.top().site;
        m_fresh.pop();
        m_unvisited.takeNeighbors({&from, 1}, rangeLy, m_direction, m_added);
        m_spent.push({rangeLy, from});
        for (const Unvisited::Taken& taken : m_added)
            add(taken.site, from);
        return m_added;
    }

    /// Widens `widest` to each hop between `site` and this shore's origin, in the direction of travel.
    void findWidestHop(Site site, Bottleneck& widest) const
    {
        for (; m_parents[site] != noSite; site = m_parents[site]) {
            const Site parent = m_parents[site];
            const double rangeLy = m_graph[parent].rangeTo(m_graph[site]);
            if (rangeLy <= widest.rangeLy || m_graph.isLinked(parent, site, m_direction))
                continue;
            widest = m_direction == HopGraph::Direction::Forward ? Bottleneck{parent, site, rangeLy}
                                                                 : Bottleneck{site, parent, rangeLy};
        }
    }

private:
    struct Entry {
        double key;
        Site site;
        Site nearest = noSite;

        bool operator<(const Entry& other) const { return key > other.key; }
    };

    void add(Site site, Site parent)
    {
        m_parents[site] = parent;
        m_fresh.push({m_graph[site].squaredDistanceTo(m_aim), site});
        ++m_size;
    }

    /// Prim's algorithm, lazily: the star that may need the least range either has its hop or gets a better bound.
    void lookFarther(double& rangeLy)
    {
        const Entry least = m_spent.top();
        m_spent.pop();
        if (least.nearest != noSite && m_unvisited.contains(least.nearest)) {
            rangeLy = std::max(rangeLy, least.key);
            m_fresh.push({0, least.site});
        } else {
            // The limit spares stars deep inland a long search.
            const Unvisited::Nearest next = m_unvisited.nearest(least.site, 2 * std::max(rangeLy, least.key));
            m_spent.push({next.rangeLy, least.site, next.site});
        }
    }

    const HopGraph& m_graph;
    Vec3 m_aim;
    HopGraph::Direction m_direction;
    Unvisited m_unvisited;
    std::unique_ptr<Site[]> m_parents;  ///< Set for this shore's stars only.
    std::priority_queue<Entry> m_fresh; ///< Stars yet to be hopped from, by their distance from the aim.
    std::priority_queue<Entry> m_spent; ///< The others, by a range below which they lead nowhere new.
    std::vector<Unvisited::Taken> m_added;
    std::size_t m_size = 0;
};

} // namespace

std::optional<Bottleneck> findBottleneck(const HopGraph& graph, Site start, Site goal, double rangeLy,
                                         const StarSet& avoided, Progress& progress)
{
    if (start == goal)
        return std::nullopt;
    Shore near(graph, start, goal, HopGraph::Direction::Forward, avoided);
    Shore far(graph, goal, start, HopGraph::Direction::Backward, avoided);
    // Every route must leave both shores, so either may raise the range. Growing the smaller finds an island at once.
    for (double neededLy = rangeLy;; progress.advance()) {
        const bool isNearSmaller = near.size() <= far.size();
        for (const auto& [site, from] : (isNearSmaller ? near : far).grow(neededLy)) {
            if (!(isNearSmaller ? far : near).contains(site))
                continue;
            if (neededLy == rangeLy)
                return std::nullopt;
            Bottleneck widest;
            near.findWidestHop(site, widest);
            far.findWidestHop(site, widest);
            return widest;
        }
    }
}

} // namespace starwright
