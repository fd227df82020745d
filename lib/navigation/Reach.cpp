#include "navigation/Reach.h"

#include "navigation/Wavefront.h"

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
        Wavefront wave(graph, graph.site(request.start), request.drive.rangeLy, direction, request.avoided);
        for (int jumps = 0; !wave.ring().empty(); ++jumps) {
            reach.counts.push_back(std::ssize(wave.ring()));
            for (const auto& [site, from] : wave.ring()) {
                reach.jumps[graph.row(site)] = jumps;
                reach.stars.insert(graph.row(site));
            }
            if (jumps >= request.maxJumps)
                break;
            wave.advance(progress);
        }
        return reach;
    });
}

} // namespace starwright
