#include "navigation/Straightening.h"

namespace starwright {
namespace {

/// Later passes gain little.
constexpr int passes = 4;

/// A search for the best star between two others.
struct Stopover {
    const HopGraph& graph;
    const RouteRequest& request;
    const HopEnd& before;
    const HopEnd& after;
    bool mustRefuel;
    Site best;
    double bestLy = lengthVia(graph[best].position);

    double lengthVia(const auto& place) const
    {
        return std::sqrt(before.squaredDistanceTo(place)) + std::sqrt(after.squaredDistanceTo(place));
    }

    bool allows(Site site) const
    {
        return std::max(before.rangeTo(graph[site]), after.rangeTo(graph[site])) <= request.drive.rangeLy
               && !request.avoided.contains(graph.row(site))
               && (!mustRefuel || request.refuelStars.contains(graph.row(site)));
    }

    void search(std::uint32_t index)
    {
        const HopGraph::Node& node = graph.nodes()[index];
        if (lengthVia(node.box) >= bestLy)
            return;
        if (!node.isLeaf()) {
            search(index + 1);
            search(node.upper);
            return;
        }
        for (Site site = node.first; site < node.end; ++site) {
            if (const double lengthLy = lengthVia(graph[site].position); lengthLy < bestLy && allows(site)) {
                best = site;
                bestLy = lengthLy;
            }
        }
    }
};

} // namespace

void straighten(std::span<RouteStep> steps, const HopGraph& graph, const RouteRequest& request, Progress& progress)
{
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t index = 1; index + 1 < steps.size(); ++index) {
            RouteStep& step = steps[index];
            if (step.isStop || step.isByWormhole || steps[index + 1].isByWormhole)
                continue;
            const bool refuels = request.refuelEvery > 0 && request.refuelStars.contains(graph.row(step.site));
            Stopover stopover{graph,   request,  graph[steps[index - 1].site], graph[steps[index + 1].site],
                              refuels, step.site};
            stopover.search(0);
            step.site = stopover.best;
            progress.advance();
        }
    }
}

} // namespace starwright
