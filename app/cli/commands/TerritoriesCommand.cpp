#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "ops/chart/Territories.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    GrowTerritories request{.scope = {}, .overwritePainted = arguments.has("--overwrite-painted")};
    request.seed = arguments.seed().value_or(request.seed);
    request.roughness = arguments.number("--roughness", 0, 1).value_or(request.roughness);
    const LoadedScope loaded = loadWhere(arguments, console);
    request.scope = loaded.scope;
    saveOutcome(loaded, growTerritories(loaded.galaxy, request, console.progress()).value(), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command territoriesCommand()
{
    return {
        "territories",
        Tr::tr("Grow the factions' territories from their capitals."),
        {fileOption(),
         {"--where", "EXPR", Tr::tr("Which stars, as a query. By default, all.")},
         {"--seed", "S", Tr::tr("Chooses the borders' bends. By default, 1.")},
         {"--roughness", "R", Tr::tr("How far borders wander: 0 for plain geometry, up to 1. By default, 0.5.")},
         Option::flag("--overwrite-painted", Tr::tr("Also take stars whose faction was painted, typed or imported.")),
         dryRunOption()},
        run,
        Tr::tr("Example: starwright-cli territories my.galaxy --seed 7")};
}

} // namespace starwright::cli
