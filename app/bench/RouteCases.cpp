#include "bench/Cases.h"
#include "bench/PlainAStar.h"
#include "core/Random.h"
#include "navigation/Reach.h"
#include "navigation/Router.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr std::size_t pairCount = 20;
constexpr int maxDraws = 1000;

/// A range that joins most of the galaxy and leaves islands on its rim, whatever the number of stars.
Drive driveFor(const Workload& workload)
{
    return {.rangeLy = 0.9 * workload.recipe.radiusLy / std::cbrt(double(workload.galaxy.starCount()))};
}

/// Pairs from the outer half of the stars. Of every five, two face each other across the core, two lie anywhere at
/// least half the galaxy's radius apart, and one ends out of reach, if any star is.
std::vector<std::pair<Row, Row>> farPairs(const Workload& workload, const TravelMap& map, const Drive& drive)
{
    const Galaxy& galaxy = workload.galaxy;
    std::vector<Row> rows = galaxy.stars().rows();
    std::ranges::sort(rows, {}, [&](Row row) { return glm::length(galaxy.position(row)); });
    Progress progress;
    const StarSet mainland = findReach(map, {.start = rows.front(), .drive = drive}, progress).value().stars;
    const StarSet outer = StarSet::of(std::span(rows).subspan(rows.size() / 2));

    Random random(workload.recipe.seed);
    const auto anyOf = [&](const StarSet& stars) {
        const std::vector<Row> choices = (stars.isEmpty() ? outer : stars).rows();
        return choices[random.below(Row(choices.size()))];
    };
    std::vector<std::pair<Row, Row>> pairs;
    // A galaxy too small to have far pairs gets near ones.
    for (int draws = 0; pairs.size() < pairCount; ++draws) {
        const Row start = anyOf(outer & mainland);
        const Vec3 here = galaxy.position(start);
        const std::size_t kind = pairs.size() % 5;
        const Row goal = kind < 2 ? std::ranges::min(
                                        rows, {}, [&](Row row) { return glm::distance(galaxy.position(row), -here); })
                                  : anyOf(kind < 4 ? outer & mainland : outer - mainland);
        if (draws > maxDraws || glm::distance(here, galaxy.position(goal)) >= workload.recipe.radiusLy / 2)
            pairs.emplace_back(start, goal);
    }
    return pairs;
}

/// The total for all pairs. Each side has its index ready. Ours also finds what is in reach and the range needed where
/// there is no route, which the baseline, a PlainAStar, does not.
Timing runRoutes(const Workload& workload, Journey::Objective objective)
{
    Progress progress;
    const Drive drive = driveFor(workload);
    const TravelMap map = TravelMap::prepare(workload.galaxy, drive, progress).value();
    const PlainAStar plain(workload.galaxy);
    const std::vector<std::pair<Row, Row>> pairs = farPairs(workload, map, drive);

    constexpr double noRoute = -1;
    const auto byRouter = [&](std::pair<Row, Row> ends) {
        const Route route = findRoute(map, {{ends.first, ends.second}, drive, objective}, progress).value();
        if (!route.isFound)
            return noRoute;
        return objective == Journey::Objective::Jumps ? route.jumps() : route.distanceLy;
    };
    const auto byAStar = [&](std::pair<Row, Row> ends) {
        return plain.cost(ends.first, ends.second, drive.rangeLy, objective).value_or(noRoute);
    };
    std::vector<double> ours(pairs.size());
    std::vector<double> baseline(pairs.size());
    const Timing timing = timeInTurns([&] { std::ranges::transform(pairs, ours.begin(), byRouter); },
                                      [&] { std::ranges::transform(pairs, baseline.begin(), byAStar); });
    requireSameAnswer(
        std::ranges::equal(ours, baseline, [](double one, double other) { return std::abs(one - other) < 1e-6; }));
    return timing;
}

} // namespace

Timing runRouteJumps(const Workload& workload)
{
    return runRoutes(workload, Journey::Objective::Jumps);
}

Timing runRouteDistance(const Workload& workload)
{
    return runRoutes(workload, Journey::Objective::Distance);
}

} // namespace starwright
