#include "navigation/Reach.h"

#include "navigation/Unvisited.h"

namespace starwright {

Result<Reach> findReach(const Galaxy& galaxy, const ReachRequest& request, Progress& progress)
{
    return attempt([&] {
        checkDrive(request.drive).value();
        return findReach(TravelMap::prepare(galaxy, request.drive, progress).value(), request, progress).value();
    });
}

Result<Reach> findReach(const TravelMap& map, const ReachRequest& request, Progress& progress)
{
    return attempt([&] {
        const HopGraph& graph = map.graphFor(request.drive, {&request.start, 1});
        const auto direction = request.isInbound ? HopGraph::Direction::Backward : HopGraph::Direction::Forward;
        progress.begin(Tr::tr("Finding the stars in reach"), graph.size());
        Reach reach{.jumps = std::vector(graph.rowCount(), Reach::unreached)};
        Unvisited unvisited(graph, request.avoided);
        std::vector<Site> ring{graph.site(request.start)};
        unvisited.take(ring.front());
        for (int jumps = 0; !ring.empty(); ++jumps) {
            reach.counts.push_back(std::ssize(ring));
            std::vector<Site> next;
            for (const Site site : ring) {
                reach.jumps[graph.row(site)] = jumps;
                reach.stars.insert(graph.row(site));
                if (jumps < request.maxJumps)
                    unvisited.takeNeighbors(site, request.drive.rangeLy, direction, next);
                progress.advance();
            }
            ring = std::move(next);
        }
        return reach;
    });
}

} // namespace starwright
