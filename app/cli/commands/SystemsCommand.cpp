#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "ops/systems/GenerateSystems.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    const std::uint64_t seed = arguments.seed().value_or(1);
    const double stationShare = arguments.share("--stations").value_or(0);
    const LoadedScope loaded = loadWhere(arguments, console, {});
    Outcome outcome = generateSystems(loaded.galaxy, {loaded.scope.stars, seed, stationShare}).value();
    saveOutcome(loaded, std::move(outcome), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command systemsCommand()
{
    return {"systems",
            Tr::tr("Give planets to the stars that have none."),
            {fileOption(),
             {"--where", "EXPR", Tr::tr("Which stars; by default, all.")},
             {"--seed", "S", Tr::tr("The same seed gives the same systems. By default, 1.")},
             {"--stations", "SHARE", Tr::tr("How many of them get a station, as 3% or as 0.03. By default, none.")},
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli systems imported.galaxy --stations 0.05")};
}

} // namespace starwright::cli
