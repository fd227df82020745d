#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TravelArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/Draft.h"
#include "ops/chart/Routes.h"
#include "ops/lanes/Bridges.h"
#include "query/Journeys.h"
#include "view/wording/RouteWording.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    Journey journey = termsOfJourney(arguments);
    journey.name = arguments.text("--save");
    rangeArgument(arguments); // A bad one is refused before the load.
    const LoadedGalaxy loaded = loadFile(arguments, console);
    journey.drive = driveArgument(arguments, loaded.galaxy);
    journey.stops = stopsArgument(arguments, loaded.galaxy, arguments.text("FROM"), arguments.text("TO"));

    Draft draft(loaded.galaxy);
    QStringList sentences;
    const auto perform = [&](Result<Outcome> outcome) {
        sentences.append(outcome->report.summary);
        draft.apply(std::move(outcome->changes));
    };
    if (arguments.has("--bridge"))
        perform(addBridges(draft.galaxy(), journey, console.progress()));
    if (arguments.has("--save"))
        perform(saveRoute(draft.galaxy(), journey));
    const Route route = routeOf(draft.galaxy(), journey, console.progress()).value();
    sentences.append(describeRoute(draft.galaxy(), journey, route));

    const std::string text = routeText(arguments, draft.galaxy(), journey.drive, route);
    Outcome outcome{draft.changes(Tr::tr("Route")), {sentences.join(u' ')}};
    if (outcome.changes.isEmpty() || arguments.has("--dry-run"))
        console.print(text);
    saveOutcome(loaded, std::move(outcome), arguments, console, text);
    return route.isFound ? ExitCode::Done : ExitCode::No;
}

} // namespace

Command routeCommand()
{
    std::vector<Option> options = journeyOptions();
    options.insert(options.begin(), {fileOption(), Option::operand("FROM", Tr::tr("The first star's name, or id:N.")),
                                     Option::operand("TO", Tr::tr("The last star's name, or id:N."))});
    options.insert(options.end(),
                   {Option::flag("--bridge", Tr::tr("If there is no route, add stars across the gaps.")),
                    {"--save", "NAME", Tr::tr("Save the route in the file, in place of any of that name.")},
                    routeJsonOption(),
                    dryRunOption()});
    return {"route", Tr::tr("Find the way from one star to another, or what blocks it."), options, run,
            Tr::tr("Example: starwright-cli route my.galaxy Sol Vega --range 12 --avoid \"tags = pirate\"\n"
                   "With no route, it tells the gap and the range needed, and its exit code is 3.")};
}

} // namespace starwright::cli
