#include "ops/chart/Routes.h"

#include "core/Text.h"
#include "model/FieldValues.h"
#include "ops/StoredQueries.h"
#include "ops/chart/ChartEntries.h"
#include "query/Interpreter.h"
#include "query/Journeys.h"
#include "query/Lexer.h"
#include "query/Mention.h"

#include <algorithm>

namespace starwright {
namespace {

std::string checkedRouteName(const Galaxy& galaxy, std::string_view name)
{
    return checkedEntryName(galaxy, name, Tr::tr("A saved route needs a name."));
}

/// Throws if the queries of one of the chart's routes lead back to it.
void checkForCircles(const Chart& chart, std::string_view route)
{
    try {
        interpret(routeTerm(route), chart);
    } catch (const QueryFault& fault) {
        throw Error(fault.cause());
    }
}

} // namespace

Result<Outcome> saveRoute(const Galaxy& galaxy, const Journey& journey)
{
    return attempt([&] {
        checkJourney(galaxy, journey).value();
        Chart chart = galaxy.chart();
        Journey saved = journey;
        saved.name = checkedRouteName(galaxy, journey.name);
        if (const Result<const Drive*> drive = findSavedDrive(chart, saved.drive.name); drive)
            saved.drive = *drive.value();
        else
            saved.drive.name.clear();
        if (saved.drive.kind == Drive::Kind::Lanes)
            saved.drive.rangeLy = 0;
        const Result<const Journey*> old = findSavedRoute(chart, saved.name);
        if (old)
            *placeAmong(chart.routes, old.value()) = saved;
        else
            chart.routes.push_back(saved);
        checkForCircles(chart, saved.name);
        const QString summary = old ? Tr::tr("Replaced the route \"%1\".") : Tr::tr("Saved the route \"%1\".");
        return chartOutcome(galaxy, chart, Tr::tr("Save Route"), summary.arg(toQString(saved.name)));
    });
}

Result<Outcome> renameRoute(const Galaxy& galaxy, std::string_view name, std::string_view newName)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const Journey* route = findSavedRoute(chart, name).value();
        const std::string fresh = checkedRouteName(galaxy, newName);
        const Mention old = Mention::ofRoute(
            renameEntry(chart.routes, route, fresh, Tr::tr("There is already a route \"%1\". Choose another name.")));
        rewriteStoredQueries(chart, [&](std::string_view query) { return old.renamedIn(query, fresh); });
        return chartOutcome(galaxy, chart, Tr::tr("Rename Route"),
                            Tr::tr(R"(Renamed the route "%1" to "%2".)").arg(toQString(old.name()), toQString(fresh)));
    });
}

Result<Outcome> removeRoute(const Galaxy& galaxy, std::string_view name)
{
    return attempt([&] {
        const std::string& exactName = findSavedRoute(galaxy.chart(), name).value()->name;
        Chart chart = galaxy.chart();
        std::erase_if(chart.routes, [&](const Journey& route) { return route.name == exactName; });
        if (const QStringList users = queriesUsingRoute(chart, exactName); !users.isEmpty())
            throw Error(Tr::tr("%1 Change or delete that first.").arg(users.join(u' ')));
        return chartOutcome(galaxy, chart, Tr::tr("Remove Route"),
                            Tr::tr("Removed the route \"%1\".").arg(toQString(exactName)));
    });
}

QStringList describeDetours(const Galaxy& galaxy, const StarSet& stars, Progress& progress)
{
    QStringList sentences;
    for (const Journey& journey : galaxy.chart().routes) {
        const Result<Route> route = routeOf(galaxy, journey, progress);
        progress.advance(0);
        if (!route)
            continue;
        const auto passed = std::ranges::find_if(route->stars, [&](Row star) {
            return stars.contains(star) && std::ranges::count(journey.stops, galaxy.id(star)) == 0;
        });
        if (passed != route->stars.end()) {
            sentences.append(Tr::tr("The route \"%2\" passes %1, and would have to find another way.")
                                 .arg(displayName(galaxy, *passed), toQString(journey.name)));
        }
    }
    return sentences;
}

} // namespace starwright
