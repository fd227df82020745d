#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/TravelArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "model/FieldValues.h"
#include "ops/chart/Routes.h"
#include "query/Journeys.h"
#include "view/wording/RouteWording.h"

namespace starwright::cli {
namespace {

void listRoutes(const Galaxy& galaxy, Console& console)
{
    QList<QStringList> rows;
    for (const Journey& journey : galaxy.chart().routes) {
        QStringList stops;
        for (const StarId stop : journey.stops)
            stops.append(displayName(galaxy, galaxy.rowOf(stop).value()));
        const Result<Route> route = routeOf(galaxy, journey, console.progress());
        console.progress().advance(0);
        rows.append({toQString(journey.name), stops.join(u" > "),
                     journey.drive.name.empty() ? describeDrive(journey.drive) : toQString(journey.drive.name),
                     route ? describeRoute(galaxy, journey, route.value()) : route.error().message()});
    }
    if (rows.isEmpty())
        console.tell(Tr::tr("No route has been saved."));
    else
        console.printText(textTable(rows));
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const std::string name = arguments.text("NAME");
    if (arguments.has("--json") && !arguments.has("NAME"))
        throw UsageError{Tr::tr("--json needs the name of a route.")};
    const bool changesIt = renamesOrRemoves(arguments);
    const LoadedGalaxy loaded = loadFile(arguments, console, changesIt ? fewestStars : IdRange());
    const Galaxy& galaxy = loaded.galaxy;
    if (changesIt) {
        Result<Outcome> outcome = arguments.has("--remove") ? removeRoute(galaxy, name)
                                                            : renameRoute(galaxy, name, arguments.text("--rename"));
        saveOutcome(loaded, std::move(outcome).value(), arguments, console);
    } else if (arguments.has("NAME")) {
        const Journey& journey = *findSavedRoute(galaxy.chart(), name).value();
        const Route route = routeOf(galaxy, journey, console.progress()).value();
        console.print(routeText(arguments, galaxy, journey.drive, route));
        console.tell(describeRoute(galaxy, journey, route));
        return route.isFound ? ExitCode::Done : ExitCode::No;
    } else {
        listRoutes(galaxy, console);
    }
    return ExitCode::Done;
}

} // namespace

Command routesCommand()
{
    return {"routes",
            Tr::tr("List, find again, rename or remove saved routes."),
            {fileOption(),
             {"NAME", {}, Tr::tr("The route. Alone, it prints the way as it is now; without it, all are listed.")},
             {"--rename", "NEW", Tr::tr("Rename the route. Queries in the file that use it follow.")},
             Option::flag("--remove", Tr::tr("Remove the route, unless a query in the file uses it.")),
             routeJsonOption(),
             dryRunOption()},
            run,
            Tr::tr("Save one with route --save NAME. Any query can then use route(NAME).")};
}

} // namespace starwright::cli
