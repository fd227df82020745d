#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "ops/lanes/Lanes.h"
#include "query/Names.h"

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    const bool isOneWay = arguments.has("--one-way");
    const bool isWormhole = arguments.has("--wormhole");
    if (arguments.has("--cut") && (isOneWay || isWormhole))
        throw UsageError{Tr::tr("--cut removes whatever joins the stars. It goes without --one-way and --wormhole.")};
    const LoadedGalaxy loaded = loadFile(arguments, console);
    const Galaxy& galaxy = loaded.galaxy;
    const Row from = findStar(galaxy, arguments.text("FROM")).value();
    const Row to = findStar(galaxy, arguments.text("TO")).value();
    Result<Outcome> outcome = arguments.has("--cut") ? cutLanes(galaxy, {Lane::between(galaxy.id(from), galaxy.id(to))})
                                                     : drawLane(galaxy, {from, to, isOneWay, isWormhole});
    saveOutcome(loaded, std::move(outcome).value(), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command laneCommand()
{
    return {"lane",
            Tr::tr("Draw or cut the lane between two stars."),
            {fileOption(), Option::operand("FROM", Tr::tr("A star's name, or id:N.")),
             Option::operand("TO", Tr::tr("The other star.")),
             Option::flag("--one-way", Tr::tr("It leads only from FROM to TO.")),
             Option::flag("--wormhole", Tr::tr("Make it a wormhole, which any drive may use.")),
             Option::flag("--cut", Tr::tr("Cut the lane instead.")), dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli lane my.galaxy Sol Haven --wormhole --one-way")};
}

} // namespace starwright::cli
