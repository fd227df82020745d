#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "ops/systems/Stations.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    if (arguments.has("--share") == arguments.has("--count"))
        throw UsageError{Tr::tr("Give either --share or --count.")};
    PlaceStations request{.scope = {},
                          .share = arguments.share("--share").value_or(0),
                          .count = arguments.integer("--count", 0, maxStars),
                          .spacingLy = arguments.number("--spacing", 0, maxStationSpacingLy).value_or(0),
                          .replace = arguments.has("--replace")};
    request.seed = arguments.seed().value_or(request.seed);
    const LoadedScope loaded = loadWhere(arguments, console);
    request.scope = loaded.scope;
    saveOutcome(loaded, placeStations(loaded.galaxy, request, console.progress()).value(), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command stationsCommand()
{
    return {"stations",
            Tr::tr("Place stations on a share of the stars that match a query."),
            {fileOption(),
             whereOption(),
             {"--share", "SHARE", Tr::tr("How many of them are to have a station, as 3% or as 0.03.")},
             {"--count", "N", Tr::tr("The same as a number of stars.")},
             {"--spacing", "LY", Tr::tr("The least distance from a new station to any other.")},
             {"--seed", "S", Tr::tr("Chooses the stars. By default, 1.")},
             Option::flag("--replace", Tr::tr("First remove their generated stations, which otherwise count.")),
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli stations my.galaxy --where \"class in (G, K)\" --share 3% --spacing 200 "
                   "--replace")};
}

} // namespace starwright::cli
