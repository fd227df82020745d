#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "navigation/Islands.h"
#include "navigation/RoundTrips.h"
#include "ops/lanes/LaneNetwork.h"

#include <algorithm>
#include <array>

namespace starwright::cli {
namespace {

constexpr std::array modes{"--clear", "--join", "--islands"};
constexpr std::array shapeOptions{"--density", "--max-length", "--connected", "--flat", "--seed"};

NetworkShape shapeOf(const Arguments& arguments)
{
    constexpr double anyLengthLy = 1e15;
    NetworkShape shape{.maxLengthLy = arguments.number("--max-length", 0, anyLengthLy),
                       .isConnected = arguments.has("--connected")};
    if (shape.maxLengthLy == 0)
        throw UsageError{Tr::tr("--max-length must be above 0. Leave it out for no limit.")};
    shape.density = arguments.number("--density", 0, 1).value_or(shape.density);
    shape.seed = arguments.seed().value_or(shape.seed);
    if (arguments.has("--flat"))
        shape.isFlat = true;
    return shape;
}

void printIslands(const LoadedScope& loaded, Console& console)
{
    const Islands found = findIslands(loaded.galaxy, loaded.scope.stars);
    std::string csv = "stars,first_star_id\n";
    for (const Island& island : found.islands)
        csv += std::to_string(island.starCount) + ',' + std::to_string(int(loaded.galaxy.id(island.firstStar))) + '\n';
    console.print(csv);
    console.tell(Tr::tr("Found %Ln island(s).", nullptr, int(found.islands.size())));
    if (const int lone = int(found.loneStars.count()); lone > 0)
        console.tell(Tr::tr("Found %Ln star(s) with no lane.", nullptr, lone));
    const std::int64_t parts = roundTripParts(loaded.galaxy).countParts(loaded.scope.stars - found.loneStars);
    if (parts > std::ssize(found.islands)) {
        console.tell(Tr::tr("One-way lanes divide them into %1 parts with no way there and back. --join mends that.")
                         .arg(displayCount(parts)));
    }
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const auto isGiven = [&](const char* option) { return arguments.has(option); };
    if (std::ranges::count_if(modes, isGiven) + (std::ranges::any_of(shapeOptions, isGiven) ? 1 : 0) > 1)
        throw UsageError{Tr::tr("Give only one of --clear, --join, --islands and the options of a new network.")};
    const NetworkShape shape = shapeOf(arguments);
    const LoadedScope loaded = loadWhere(arguments, console);
    if (arguments.has("--islands")) {
        printIslands(loaded, console);
        return ExitCode::Done;
    }
    Result<Outcome> outcome = arguments.has("--clear") ? clearLanes(loaded.galaxy, loaded.scope)
                              : arguments.has("--join")
                                  ? joinIslands(loaded.galaxy, {loaded.scope.stars}, console.progress())
                                  : generateLanes(loaded.galaxy, {loaded.scope, shape}, console.progress());
    saveOutcome(loaded, std::move(outcome).value(), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command lanesCommand()
{
    return {"lanes",
            Tr::tr("Generate or clear a network of lanes, or list or join its islands."),
            {fileOption(),
             {"--where", "EXPR", Tr::tr("Among which stars, as a query. By default, all.")},
             {"--density", "D", Tr::tr("From 0, for the fewest lanes, to 1. By default, 0.4.")},
             {"--max-length", "LY", Tr::tr("The greatest length of a lane.")},
             Option::flag("--connected", Tr::tr("Join every star to every other, even past the greatest length.")),
             Option::flag("--flat", Tr::tr("Let no lanes cross as seen from above, even in a thick galaxy.")),
             {"--seed", "S", Tr::tr("Chooses among the possible lanes. By default, 1.")},
             Option::flag("--clear", Tr::tr("Remove the generated lanes instead.")),
             Option::flag("--join", Tr::tr("Only join the islands and lone stars, by the shortest lanes.")),
             Option::flag("--islands", Tr::tr("Only list the islands, as CSV.")),
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli lanes my.galaxy --density 0.5 --max-length 800 --connected")};
}

} // namespace starwright::cli
