#include "cli/GalaxyArguments.h"
#include "cli/StarArgument.h"
#include "cli/TravelArguments.h"
#include "cli/commands/Commands.h"
#include "formats/table/CsvWriter.h"
#include "navigation/Reach.h"
#include "query/Journeys.h"
#include "query/Names.h"

#include <algorithm>

namespace starwright::cli {
namespace {

/// The nearest stars come first, and those that are equally near in the order of their ids.
std::string reachCsv(const Galaxy& galaxy, const Reach& reach)
{
    std::vector<Row> stars = galaxy.inIdOrder(reach.stars);
    std::ranges::stable_sort(stars, {}, [&](Row star) { return reach.jumps[star]; });
    std::string csv = "jumps,id,name\n";
    for (const Row star : stars) {
        csv += std::to_string(reach.jumps[star]) + ',' + std::to_string(int(galaxy.id(star))) + ',';
        appendTextCell(csv, galaxy.name(star));
        csv += '\n';
    }
    return csv;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    constexpr int noLimit = std::numeric_limits<int>::max();
    const int maxJumps = int(arguments.integer("--jumps", 0, noLimit).value_or(noLimit));
    rangeArgument(arguments); // A bad one is refused before the load.
    const Galaxy galaxy = loadFile(arguments, console).galaxy;
    const ReachRequest request{findStar(galaxy, arguments.text("STAR")).value(), driveArgument(arguments, galaxy),
                               maxJumps, avoidedStars(galaxy, arguments.text("--avoid"), console.progress()).value()};
    const Reach reach = findReach(galaxy, request, console.progress()).value();
    console.print(arguments.has("--count") ? std::to_string(reach.stars.count()) + '\n' : reachCsv(galaxy, reach));
    return ExitCode::Done;
}

} // namespace

Command reachCommand()
{
    std::vector<Option> options = travelOptions();
    options.insert(options.begin(), {fileOption(), starOption()});
    options.insert(options.end(), {{"--jumps", "N", Tr::tr("Go no further than so many jumps.")},
                                   Option::flag("--count", Tr::tr("Print only how many stars, the start included."))});
    return {"reach", Tr::tr("List the stars that a drive can reach from one, with their jumps."), options, run,
            Tr::tr("Example: starwright-cli reach my.galaxy Sol --range 12 --jumps 3")};
}

} // namespace starwright::cli
