#include "cli/GalaxyArguments.h"
#include "cli/JsonOutput.h"
#include "cli/TravelArguments.h"
#include "cli/commands/Commands.h"
#include "query/Journeys.h"
#include "query/Names.h"
#include "review/BalanceCsv.h"

namespace starwright::cli {
namespace {

using namespace Qt::StringLiterals;

QJsonObject balanceJson(const Galaxy& galaxy, const BalanceTable& table)
{
    const auto numbers = [](const auto& list) { return arrayOf(list, [](qint64 number) { return number; }); };
    const auto start = [&](const BalanceTable::Start& one) {
        return starJson(galaxy, one.star, u"counts"_s, arrayOf(one.counts, numbers));
    };
    return {{u"queries"_s, arrayOf(table.queries, toQString)},
            {u"jumps"_s, numbers(table.jumps)},
            {u"starts"_s, arrayOf(table.starts, start)}};
}

StarSet startsArgument(const Arguments& arguments, const Galaxy& galaxy)
{
    if (!arguments.has("--start") && !arguments.has("--where")) {
        const StarSet capitals = capitalStars(galaxy);
        if (capitals.isEmpty())
            throw UsageError{Tr::tr("No faction has a capital. Name the starts with --start or --where.")};
        return capitals;
    }
    StarSet starts = arguments.has("--where") ? scopeOf(galaxy, arguments.text("--where")).value().stars : StarSet();
    for (const std::string& star : arguments.texts("--start"))
        starts.insert(findStar(galaxy, star).value());
    return starts;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    BalanceRequest request;
    if (arguments.has("--jumps"))
        request.jumps = optionValue("--jumps", parseJumpLimits(toQString(arguments.text("--jumps"))));
    if (arguments.has("--count"))
        request.queries = arguments.texts("--count");
    const Galaxy galaxy = loadFile(arguments, console).galaxy;
    request.starts = startsArgument(arguments, galaxy);
    request.drive = driveArgument(arguments, galaxy);
    request.avoided = avoidedStars(galaxy, arguments.text("--avoid"), console.progress()).value();
    const BalanceTable table = compareStarts(galaxy, request, console.progress()).value();
    console.print(arguments.has("--json") ? jsonLine(balanceJson(galaxy, table)) : balanceCsv(galaxy, table));
    return ExitCode::Done;
}

} // namespace

Command balanceCommand()
{
    std::vector<Option> options = travelOptions();
    options.insert(
        options.begin(),
        {fileOption(),
         {"--start", "STAR", Tr::tr("A start. By default the starts are the capitals."), Option::Takes::OneEachTime},
         {"--where", "EXPR", Tr::tr("Start from each star that matches this query.")},
         {"--count", "EXPR", Tr::tr("A query to count. By default station, and habitable > 0."),
          Option::Takes::OneEachTime},
         {"--jumps", "N,N...", Tr::tr("Count within so many jumps. By default 3,6,10.")}});
    options.push_back(jsonOrCsvOption());
    return {"balance", Tr::tr("Compare starts by what lies within some jumps of each."), options, run,
            Tr::tr("Example: starwright-cli balance my.galaxy --start Sol --start Vega --range 12")};
}

} // namespace starwright::cli
