#include "navigation/GoalDistance.h"

#include <algorithm>

namespace starwright {
namespace {

/// Each is measured for every star that a search meets.
constexpr std::size_t maxShortcuts = 64;

} // namespace

GoalDistance::GoalDistance(const HopGraph& graph, Site goal)
    : m_goal(graph[goal].position)
{
    // Dijkstra's algorithm over the wormholes, outward from the goal.
    std::vector<std::pair<double, HopGraph::Wormhole>> waiting;
    for (const HopGraph::Wormhole& wormhole : graph.wormholes())
        waiting.emplace_back(graph.distanceLy(wormhole.exit, goal), wormhole);
    while (!waiting.empty()) {
        const auto nearest = std::ranges::min_element(waiting, {}, [](const auto& entry) { return entry.first; });
        const double onwardLy = nearest->first;
        const Site entrance = nearest->second.entrance;
        if (m_shortcuts.size() == maxShortcuts) {
            m_ceilingLy = onwardLy;
            return;
        }
        m_shortcuts.push_back({graph[entrance].position, onwardLy});
        waiting.erase(nearest);
        for (auto& [distanceLy, wormhole] : waiting)
            distanceLy = std::min(distanceLy, graph.distanceLy(wormhole.exit, entrance) + onwardLy);
    }
}

double GoalDistance::from(const Vec3& point) const
{
    double leastLy = std::min(m_ceilingLy, glm::distance(point, m_goal));
    for (const Shortcut& shortcut : m_shortcuts) {
        if (shortcut.onwardLy >= leastLy)
            break;
        leastLy = std::min(leastLy, glm::distance(point, shortcut.entrance) + shortcut.onwardLy);
    }
    return leastLy;
}

} // namespace starwright
