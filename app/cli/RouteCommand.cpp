#include "cli/Commands.h"
#include "cli/GalaxyArguments.h"
#include "cli/TravelArguments.h"
#include "core/Text.h"
#include "ops/Bridges.h"
#include "ops/Routes.h"
#include "query/Journeys.h"
#include "query/Names.h"
#include "view/RouteWording.h"

namespace starwright::cli {
namespace {

/// All but the stops and the drive, which need the galaxy.
Journey termsOfJourney(const Arguments& arguments)
{
    const std::string objective = arguments.text("--minimize");
    if (arguments.has("--minimize") && objective != "jumps" && objective != "distance")
        throw UsageError{Tr::tr("--minimize takes jumps or distance, not \"%1\".").arg(toQString(objective))};
    if (arguments.has("--refuel-at") != arguments.has("--refuel-every"))
        throw UsageError{Tr::tr("Give --refuel-at and --refuel-every together.")};
    return {.name = arguments.text("--save"),
            .objective = objective == "distance" ? Journey::Objective::Distance : Journey::Objective::Jumps,
            .avoid = arguments.text("--avoid"),
            .refuelAt = arguments.text("--refuel-at"),
            .refuelEvery = int(arguments.integer("--refuel-every", 1, 1'000'000).value_or(0))};
}

std::vector<StarId> stopsArgument(const Arguments& arguments, const Galaxy& galaxy)
{
    std::vector<StarId> stops;
    for (const char* option : {"FROM", "--via", "TO"}) {
        for (const std::string& reference : arguments.texts(option))
            stops.push_back(galaxy.id(findStar(galaxy, reference).value()));
    }
    return stops;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    Journey journey = termsOfJourney(arguments);
    rangeArgument(arguments); // A bad one is refused before the load.
    const LoadedGalaxy loaded = loadFile(arguments, console);
    journey.drive = driveArgument(arguments, loaded.galaxy);
    journey.stops = stopsArgument(arguments, loaded.galaxy);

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
    std::vector<Option> options = travelOptions();
    options.insert(options.begin(), {fileOption(), Option::operand("FROM", Tr::tr("The first star's name, or id:N.")),
                                     Option::operand("TO", Tr::tr("The last star's name, or id:N."))});
    options.insert(
        options.end(),
        {{"--minimize", "WHAT", Tr::tr("jumps, the default, or distance.")},
         {"--via", "STAR", Tr::tr("A waypoint. Repeat it for several, in order."), Option::Takes::OneEachTime},
         {"--refuel-at", "EXPR", Tr::tr("The stars at which the ship refuels, as a query.")},
         {"--refuel-every", "N", Tr::tr("The most jumps on one tank.")},
         Option::flag("--bridge", Tr::tr("If there is no route, add stars across the gaps.")),
         {"--save", "NAME", Tr::tr("Save the route in the file, in place of any of that name.")},
         routeJsonOption(),
         dryRunOption()});
    return {"route", Tr::tr("Find the way from one star to another, or what blocks it."), options, run,
            Tr::tr("Example: starwright-cli route my.galaxy Sol Vega --range 12 --avoid \"tags = pirate\"\n"
                   "With no route, it tells the gap and the range needed, and its exit code is 3.")};
}

} // namespace starwright::cli
