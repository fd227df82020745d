#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/SetArgument.h"
#include "cli/commands/Commands.h"
#include "ops/stars/Edit.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    // A new id can clash only with those of other added stars.
    const LoadedGalaxy loaded = loadPart(arguments, console, [&](const Chart& chart) {
        return setNeedsEveryStar(arguments, chart) ? IdRange()
                                                   : withNamesakes(arguments, addedStarIds, namesInSet(arguments));
    });
    Outcome outcome = addStar(loaded.galaxy, {parseAssignments(arguments, loaded.galaxy)}).value();
    const std::string id = std::to_string(int(outcome.changes.added.id(0)));
    saveOutcome(loaded, std::move(outcome), arguments, console, id + '\n');
    return ExitCode::Done;
}

} // namespace

Command addCommand()
{
    return {"add",
            Tr::tr("Add a star, and print its id."),
            {fileOption(), setOption(), dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli add my.galaxy --set name=Haven x=120 y=-40 z=3 spectral=K2V")};
}

} // namespace starwright::cli
