#include "query/Journeys.h"

#include "core/Text.h"
#include "model/TravelWords.h"
#include "query/NamedEntry.h"
#include "query/Query.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

void checkQueries(const Galaxy& galaxy, const Journey& journey)
{
    if (const std::optional<FaultyPart> fault = findFault(galaxy, journey.avoid, true))
        throw Error(Tr::tr("The query of stars to avoid has a fault. %1").arg(fault->message));
    if (const std::optional<FaultyPart> fault = findFault(galaxy, journey.refuelAt, true))
        throw Error(Tr::tr("The query of stars to refuel at has a fault. %1").arg(fault->message));
    if (journey.refuelEvery > 0 && trimmed(journey.refuelAt).empty())
        throw Error(Tr::tr("To refuel, say at which stars, with a query such as station."));
}

} // namespace

Result<Done> checkJourney(const Galaxy& galaxy, const Journey& journey)
{
    return attempt([&] {
        checkDrive(journey.drive).value();
        if (journey.stops.size() < 2)
            throw Error(Tr::tr("A route needs a start and an end."));
        for (const StarId stop : journey.stops) {
            if (!galaxy.rowOf(stop))
                throw Error(Tr::tr("The route's star id:%1 has been deleted. Choose another.").arg(int(stop)));
        }
        checkQueries(galaxy, journey);
        return Done();
    });
}

Result<Route> routeOf(const Galaxy& galaxy, const Journey& journey, Progress& progress)
{
    return attempt([&] {
        if (galaxy.header().loadedIds != IdRange())
            throw Error(Tr::tr("A route can be found only in a galaxy that is wholly loaded."));
        checkJourney(galaxy, journey).value();
        RouteRequest request{.drive = journey.drive,
                             .objective = journey.objective,
                             .avoided = avoidedStars(galaxy, journey.avoid, progress).value(),
                             .refuelEvery = journey.refuelEvery};
        for (const StarId stop : journey.stops)
            request.stops.push_back(galaxy.rowOf(stop).value());
        if (journey.refuelEvery > 0)
            request.refuelStars = Query::parse(journey.refuelAt, galaxy.chart())->matches(galaxy, progress).value();
        return findRoute(galaxy, request, progress).value();
    });
}

Result<StarSet> avoidedStars(const Galaxy& galaxy, std::string_view query, Progress& progress)
{
    return attempt([&] {
        const Query parsed = Query::parse(query, galaxy.chart()).value();
        return parsed.matchesEverything() ? StarSet() : parsed.matches(galaxy, progress).value();
    });
}

Result<const Journey*> findSavedRoute(const Chart& chart, std::string_view name)
{
    return findEntry(chart.routes, name, Tr::tr("There is no saved route \"%1\": none has been saved yet."),
                     Tr::tr("There is no saved route \"%1\". The saved routes are: %2."));
}

Result<const Drive*> findSavedDrive(const Chart& chart, std::string_view name)
{
    return findEntry(chart.drives, name, Tr::tr("There is no saved drive \"%1\": none has been saved yet."),
                     Tr::tr("There is no saved drive \"%1\". The saved drives are: %2."));
}

std::string_view driveKindWord(Drive::Kind kind)
{
    return driveKindWords[std::size_t(kind)];
}

std::optional<Drive::Kind> driveKindNamed(std::string_view word)
{
    const auto index = std::ranges::find(driveKindWords, foldCase(trimmed(word))) - driveKindWords.begin();
    return index == std::ssize(driveKindWords) ? std::nullopt : std::optional(Drive::Kind(index));
}

std::string routeTerm(std::string_view name)
{
    return "route(" + quoteText(name) + ')';
}

} // namespace starwright
