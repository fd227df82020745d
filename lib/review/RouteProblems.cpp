#include "review/RouteProblems.h"

#include "core/Text.h"
#include "model/ShownRange.h"
#include "query/Journeys.h"

namespace starwright {
namespace {

/// New stars and lanes hold no fuel, so they cannot mend such a route.
bool lacksOnlyFuel(const Galaxy& galaxy, Journey journey, Progress& progress)
{
    if (std::exchange(journey.refuelEvery, 0) == 0)
        return false;
    journey.refuelAt.clear();
    const Result<Route> route = routeOf(galaxy, journey, progress);
    return route && route->isFound;
}

} // namespace

std::vector<Problem> routeProblems(const Galaxy& galaxy, Progress& progress)
{
    std::vector<Problem> problems;
    for (const Journey& journey : galaxy.chart().routes) {
        const Result<Route> route = routeOf(galaxy, journey, progress);
        progress.advance(0);
        if (route && route->isFound)
            continue;
        Problem problem{.kind = Problem::Kind::BrokenRoute,
                        .sentence = Tr::tr("The saved route \"%1\" is broken. %2")
                                        .arg(toQString(journey.name),
                                             route ? describeBlockage(route.value()) : route.error().message()),
                        .subject = journey.name};
        if (const std::optional<RouteGap> gap = route ? route->gap : std::nullopt) {
            problem.spots = {gap->from, gap->to};
            if (!lacksOnlyFuel(galaxy, journey, progress))
                problem.fixLabel =
                    journey.drive.kind == Drive::Kind::Lanes ? Tr::tr("Draw Lane") : Tr::tr("Bridge Gap");
        } else {
            for (const StarId stop : journey.stops) {
                if (const std::optional<Row> row = galaxy.rowOf(stop))
                    problem.spots.push_back(*row);
            }
        }
        problem.stars = StarSet::of(problem.spots);
        problems.push_back(std::move(problem));
    }
    return problems;
}

QString describeBlockage(const Route& route)
{
    const int reached = int(route.reached.count());
    if (!route.rangeNeededLy)
        return Tr::tr("There is no way on from the %Ln star(s) in reach.", nullptr, reached);
    return Tr::tr("There is no way on from the %Ln star(s) in reach. It takes a range of %1.", nullptr, reached)
        .arg(displayRange(roundedUpRange(*route.rangeNeededLy)));
}

} // namespace starwright
