#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/SetArgument.h"
#include "cli/commands/Commands.h"
#include "ops/stars/Edit.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    const LoadedScope loaded = loadWhere(
        arguments, console, [&](const Chart& chart) { return setNeedsEveryStar(arguments, chart); },
        namesInSet(arguments));
    Outcome outcome =
        editStars(loaded.galaxy, {loaded.scope.stars, parseAssignments(arguments, loaded.galaxy)}).value();
    saveOutcome(loaded, std::move(outcome), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command editCommand()
{
    return {"edit",
            Tr::tr("Set fields of the stars that match a query."),
            {fileOption(), whereOption(), setOption(), dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli edit my.galaxy --where \"id = 82\" --set name=Haven station=true")};
}

} // namespace starwright::cli
