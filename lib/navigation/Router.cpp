#include "navigation/Router.h"

#include "navigation/Blockage.h"
#include "navigation/RouteSearch.h"
#include "navigation/Straightening.h"
#include "navigation/Wavefront.h"

#include <algorithm>

namespace starwright {
namespace {

/// `request`, whose stops are no longer avoided. Throws if it cannot be searched for.
RouteRequest checked(RouteRequest request)
{
    checkDrive(request.drive).value();
    if (request.stops.size() < 2)
        throw Error(Tr::tr("A route needs a start and an end. Choose two stars."));
    if (request.refuelEvery < 0)
        throw Error(Tr::tr("The number of jumps between refuelling stops cannot be negative."));
    request.avoided -= StarSet::of(request.stops);
    return request;
}

/// Whether waves from both ends find the route. They are quick even where there is none, as A* is not.
bool suitsWaves(const HopGraph& graph, const RouteRequest& request)
{
    return graph.hasRange() && request.objective == Journey::Objective::Jumps && request.refuelEvery == 0;
}

std::optional<Route> bestRoute(const HopGraph& graph, const RouteRequest& request, Progress& progress)
{
    Route route{.isFound = true, .stars = {request.stops.front()}};
    // Only fuel makes one leg depend on another.
    const std::size_t legsAtOnce = request.refuelEvery > 0 ? request.stops.size() - 1 : 1;
    RouteRequest part = request;
    for (std::size_t leg = 0; leg + 1 < request.stops.size(); leg += legsAtOnce) {
        const std::span stops = std::span(request.stops).subspan(leg, legsAtOnce + 1);
        part.stops.assign(stops.begin(), stops.end());
        std::vector<RouteStep> steps = suitsWaves(graph, part)
                                           ? meetHalfway(graph, graph.site(stops[0]), graph.site(stops[1]),
                                                         part.drive.rangeLy, part.avoided, progress)
                                           : RouteSearch(graph, part, RouteSearch::Wanted::Best).run(progress);
        if (steps.empty())
            return std::nullopt;
        if (graph.hasRange() && request.objective == Journey::Objective::Jumps)
            straighten(steps, graph, part, progress);
        for (std::size_t index = 1; index < steps.size(); ++index) {
            const RouteStep& step = steps[index];
            route.stars.push_back(graph.row(step.site));
            route.hopsLy.push_back(step.isByWormhole ? 0 : graph.distanceLy(steps[index - 1].site, step.site));
            route.distanceLy += route.hopsLy.back();
        }
    }
    return route;
}

/// The stars within `radiusLy` of `center`.
StarSet starsAround(const Galaxy& galaxy, const Vec3& center, double radiusLy, Progress& progress)
{
    StarSet stars;
    for (std::size_t block = 0; block < blockCount(galaxy.table().size()); ++block) {
        const std::span xs(galaxy.table().typed<double>(Field::X).block(block));
        for (Row index = 0; index < xs.size(); ++index) {
            const Row row = Row(block) * blockRows + index;
            if (std::abs(xs[index] - center.x) <= radiusLy && glm::distance(galaxy.position(row), center) <= radiusLy)
                stars.insert(row);
        }
        progress.advance(0);
    }
    return stars & galaxy.stars();
}

bool hasWormholeAt(const Galaxy& galaxy, const StarSet& stars)
{
    const auto isAmong = [&](StarId id) { return stars.contains(galaxy.rowOf(id).value_or(galaxy.table().size())); };
    bool isFound = false;
    galaxy.lanes().forEach([&](const Lane& lane) {
        isFound = isFound || (lane.kind == Lane::Kind::Wormhole && (isAmong(lane.first) || isAmong(lane.second)));
    });
    return isFound;
}

/// The best route, if the stars near the start are enough to prove it so. It spares a short trip the survey of a whole
/// galaxy.
std::optional<Route> findLocalRoute(const Galaxy& galaxy, const RouteRequest& request, Progress& progress)
{
    const bool countsJumps = request.objective == Journey::Objective::Jumps;
    const bool isCostBoundByLength =
        request.drive.kind == Drive::Kind::Jump || (request.drive.kind == Drive::Kind::Gravity && !countsJumps);
    if (!isCostBoundByLength
        || !std::ranges::all_of(request.stops, [&](Row row) { return galaxy.stars().contains(row); }))
        return std::nullopt;
    double radiusLy = 3 * request.drive.rangeLy;
    for (std::size_t stop = 1; stop < request.stops.size(); ++stop)
        radiusLy += 2 * glm::distance(galaxy.position(request.stops[stop - 1]), galaxy.position(request.stops[stop]));
    const StarSet nearby = starsAround(galaxy, galaxy.position(request.stops.front()), radiusLy, progress);
    if (nearby.count() > galaxy.starCount() / 4 || (request.drive.usesWormholes && hasWormholeAt(galaxy, nearby)))
        return std::nullopt;
    Route route =
        findRoute(TravelMap::prepare(galaxy, nearby, request.drive, progress).value(), request, progress).value();
    // A route that leaves the ball is longer than its radius.
    const double boundLy = countsJumps ? route.jumps() * request.drive.rangeLy : route.distanceLy;
    return route.isFound && boundLy <= radiusLy ? std::optional(std::move(route)) : std::nullopt;
}

} // namespace

Result<Route> findRoute(const Galaxy& galaxy, const RouteRequest& request, Progress& progress)
{
    return attempt([&] {
        if (std::optional<Route> route = findLocalRoute(galaxy, checked(request), progress))
            return std::move(*route);
        return findRoute(TravelMap::prepare(galaxy, request.drive, progress).value(), request, progress).value();
    });
}

Result<Route> findRoute(const TravelMap& map, const RouteRequest& request, Progress& progress)
{
    return attempt([&] {
        const RouteRequest asked = checked(request);
        const HopGraph& graph = map.graphFor(asked.drive, asked.stops);
        progress.begin(Tr::tr("Finding a route"), 0);
        if (suitsWaves(graph, asked)) {
            std::optional<Route> route = bestRoute(graph, asked, progress);
            return route ? std::move(*route) : findBlockage(map, asked, progress).value();
        }
        std::optional<Route> blockage = findBlockage(map, asked, progress);
        return blockage ? std::move(*blockage) : bestRoute(graph, asked, progress).value();
    });
}

} // namespace starwright
