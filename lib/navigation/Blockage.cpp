#include "navigation/Blockage.h"

#include "navigation/Bottleneck.h"
#include "navigation/Reach.h"
#include "navigation/RouteSearch.h"
#include "navigation/Unvisited.h"

#include <algorithm>

namespace starwright {
namespace {

/// It spans any galaxy, and its square is still a number.
constexpr double endlessRangeLy = 1e100;

/// Some route for `request`; empty if there is none. What a tank allows one way it allows the other
/// way too, so searches from both ends take turns, and the first to be shut in spares the other its work.
std::vector<RouteStep> anyRoute(const HopGraph& graph, const RouteRequest& request, Progress& progress)
{
    RouteRequest reversed = request;
    std::ranges::reverse(reversed.stops);
    RouteSearch outbound(graph, request, RouteSearch::Wanted::Any);
    RouteSearch inbound(graph, reversed, RouteSearch::Wanted::Any, HopGraph::Direction::Backward);
    for (;; progress.advance()) {
        if (std::optional<std::vector<RouteStep>> steps = outbound.step())
            return std::move(*steps);
        if (std::optional<std::vector<RouteStep>> steps = inbound.step()) {
            std::ranges::reverse(*steps);
            for (std::size_t index = steps->size(); index-- > 1;)
                (*steps)[index].isByWormhole = (*steps)[index - 1].isByWormhole;
            return std::move(*steps);
        }
    }
}

/// The widest hop through open space of a route for `request` at another range; none if there is no route.
std::optional<Bottleneck> tryRange(const HopGraph& graph, RouteRequest request, double rangeLy, Progress& progress)
{
    request.drive.rangeLy = rangeLy;
    const std::vector<RouteStep> steps = anyRoute(graph, request, progress);
    if (steps.empty())
        return std::nullopt;
    Bottleneck widest;
    for (std::size_t index = 1; index < steps.size(); ++index) {
        const Site from = steps[index - 1].site;
        const Site to = steps[index].site;
        if (!steps[index].isByWormhole && graph[from].rangeTo(graph[to]) > widest.rangeLy)
            widest = {from, to, graph[from].rangeTo(graph[to])};
    }
    return widest;
}

/// The bottleneck of a request with refuelling, by bisection. Each route that is found lowers the bound to its own
/// widest hop, and that is the answer once the next number down fails. No range up to `failingLy` works.
std::optional<Bottleneck> bottleneckWithFuel(const HopGraph& graph, const RouteRequest& request, double failingLy,
                                             Progress& progress)
{
    // Often the gap is all that is wrong, and fuel is no obstacle once it is crossed.
    std::optional<Bottleneck> best = tryRange(graph, request, std::nextafter(failingLy, endlessRangeLy), progress);
    if (!best)
        best = tryRange(graph, request, endlessRangeLy, progress);
    for (int round = 0; best && std::nextafter(best->rangeLy, 0) > failingLy; ++round) {
        const double justBelowLy = std::nextafter(best->rangeLy, 0);
        const double middleLy = std::min(std::sqrt(failingLy) * std::sqrt(best->rangeLy), justBelowLy);
        const double rangeLy = round % 3 == 2 ? justBelowLy : middleLy;
        if (const std::optional<Bottleneck> found = tryRange(graph, request, rangeLy, progress))
            best = found;
        else
            failingLy = rangeLy;
    }
    return best;
}

/// The shortest lane that would join `reached` to the stars from which `goal` can be reached.
std::optional<RouteGap> missingLane(const TravelMap& map, const RouteRequest& request, const StarSet& reached, Row goal,
                                    Progress& progress)
{
    const HopGraph& graph = map.graphFor(request.drive, {});
    const ReachRequest inbound{.start = goal, .drive = request.drive, .avoided = request.avoided, .isInbound = true};
    const StarSet beyond = findReach(map, inbound, progress).value().stars;
    if (!(beyond & reached).isEmpty())
        return std::nullopt;
    Unvisited targets(graph, StarSet::firstRows(graph.rowCount()) - beyond);
    std::optional<RouteGap> gap;
    double shortestLy = endlessRangeLy;
    reached.forEach([&](Row row) {
        if (const auto [site, lengthLy] = targets.nearest(graph.site(row), shortestLy); site != noSite) {
            gap = {row, graph.row(site)};
            shortestLy = lengthLy;
        }
        progress.advance(0);
    });
    return gap;
}

} // namespace

std::optional<Route> findBlockage(const TravelMap& map, const RouteRequest& request, Progress& progress)
{
    const HopGraph& graph = map.graphFor(request.drive, request.stops);
    const double rangeLy = request.drive.rangeLy;
    Route route;
    std::optional<Bottleneck> widest;
    for (std::size_t leg = 0; graph.hasRange() && leg + 1 < request.stops.size(); ++leg) {
        const std::optional<Bottleneck> found =
            findBottleneck(graph, graph.site(request.stops[leg]), graph.site(request.stops[leg + 1]),
                           widest ? widest->rangeLy : rangeLy, request.avoided, progress);
        if (found && !widest)
            route.blockedLeg = leg;
        if (found)
            widest = found;
    }

    if (graph.hasRange() && request.refuelEvery == 0) {
        if (!widest)
            return std::nullopt;
        const ReachRequest outbound{
            .start = request.stops[route.blockedLeg], .drive = request.drive, .avoided = request.avoided};
        route.reached = findReach(map, outbound, progress).value().stars;
    } else {
        RouteSearch search(graph, request, RouteSearch::Wanted::Any);
        if (!search.run(progress).empty())
            return std::nullopt;
        route.blockedLeg = search.lastLeg();
        route.reached = search.reached();
    }

    if (!graph.hasRange()) {
        route.gap = missingLane(map, request, route.reached, request.stops[route.blockedLeg + 1], progress);
        return route;
    }
    if (request.refuelEvery > 0) {
        progress.begin(Tr::tr("Finding the range needed"), 0);
        widest = bottleneckWithFuel(graph, request, widest ? std::nextafter(widest->rangeLy, 0) : rangeLy, progress);
    }
    if (widest) {
        route.gap = {graph.row(widest->from), graph.row(widest->to)};
        route.rangeNeededLy = widest->rangeLy;
    }
    return route;
}

} // namespace starwright
