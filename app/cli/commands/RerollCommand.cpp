#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/StarArgument.h"
#include "cli/commands/Commands.h"
#include "ops/systems/Bodies.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    const std::optional<std::uint64_t> seed = arguments.seed();
    const LoadedStar loaded = loadStar(arguments, console);
    saveOutcome(loaded, rerollSystem(loaded.galaxy, {loaded.star, seed}).value(), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command rerollCommand()
{
    return {"reroll",
            Tr::tr("Replace a star's system by a newly generated one."),
            {fileOption(),
             starOption(),
             {"--seed", "S", Tr::tr("The same seed gives the same system. By default, a random one.")},
             dryRunOption()},
            run};
}

} // namespace starwright::cli
