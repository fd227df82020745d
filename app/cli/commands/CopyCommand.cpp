#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "ops/stars/Paste.h"
#include "ops/stars/Transform.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    const Vec3 offset =
        arguments.has("--offset") ? optionValue("--offset", parseOffset(arguments.text("--offset"))) : Vec3(0);
    const LoadedScope source = loadWhere(arguments, console);
    const LoadedGalaxy target = arguments.has("--into")
                                    ? loadGalaxy(arguments.path("--into"), console.progress()).value()
                                    : LoadedGalaxy{source.galaxy, source.file};
    Outcome outcome =
        pasteStars(target.galaxy, {{source.galaxy, source.scope.stars}, offset}, console.progress()).value();
    std::string ids;
    for (Row row = 0; row < outcome.changes.added.size(); ++row)
        ids += std::to_string(int(outcome.changes.added.id(row))) + '\n';
    saveOutcome(target, std::move(outcome), arguments, console, ids);
    return ExitCode::Done;
}

} // namespace

Command copyCommand()
{
    return {"copy",
            Tr::tr("Copy stars, within a galaxy or into another, and print the new ids."),
            {fileOption(),
             whereOption(),
             {"--into", "OTHER.galaxy", Tr::tr("The galaxy that gets the copies, if not FILE itself.")},
             {"--offset", "X,Y,Z", Tr::tr("How far to move the copies, in light years.")},
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli copy canon.galaxy --where \"pinned\" --into my.galaxy --offset 100,0,0")};
}

} // namespace starwright::cli
