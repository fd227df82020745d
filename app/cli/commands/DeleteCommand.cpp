#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "model/HandWork.h"
#include "ops/chart/Routes.h"
#include "ops/stars/Delete.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    const LoadedScope loaded = loadWhere(arguments, console, [&](const Chart& chart) {
        return !chart.routes.empty() || hasLinkedStars(arguments, chart);
    });
    Outcome outcome = deleteStars(loaded.galaxy, loaded.scope).value();
    const StarSet going = loaded.scope.stars - flaggedStars(loaded.galaxy, Field::Locked);
    if (!going.isEmpty())
        outcome.report.warnings += describeDetours(loaded.galaxy, going, console.progress());
    saveOutcome(loaded, std::move(outcome), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command deleteCommand()
{
    return {"delete",
            Tr::tr("Delete the stars that match a query."),
            {fileOption(), whereOption(), dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli delete my.galaxy --where \"class = M and not station\"")};
}

} // namespace starwright::cli
