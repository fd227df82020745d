#include "cli/GalaxyArguments.h"
#include "cli/JsonOutput.h"
#include "cli/TravelArguments.h"
#include "cli/commands/Commands.h"
#include "query/Journeys.h"
#include "review/BalanceCsv.h"

namespace starwright::cli {
namespace {

using namespace Qt::StringLiterals;

QJsonObject chokepointsJson(const Galaxy& galaxy, const Chokepoints& found)
{
    const auto cut = [&](const CutStar& one) {
        return starJson(galaxy, one.star, u"stars_cut_off"_s, qint64(one.cutOffCount));
    };
    const auto busy = [&](const BusyStar& one) { return starJson(galaxy, one.star, u"share_of_trips"_s, one.share); };
    return {{u"network_stars"_s, qint64(found.networkStars)},
            {u"split_count"_s, qint64(found.cutStarCount)},
            {u"splits"_s, arrayOf(found.cutStars, cut)},
            {u"traffic"_s, arrayOf(found.busyStars, busy)},
            {u"traffic_is_exact"_s, found.sampledDestinations == 0},
            {u"sampled_destinations"_s, qint64(found.sampledDestinations)}};
}

ExitCode run(const Arguments& arguments, Console& console)
{
    ChokepointRequest request;
    request.limit = std::size_t(arguments.integer("--limit", 1, std::numeric_limits<int>::max()).value_or(20));
    request.seed = arguments.seed().value_or(request.seed);
    const Galaxy galaxy = loadFile(arguments, console).galaxy;
    request.drive = driveArgument(arguments, galaxy);
    request.avoided = avoidedStars(galaxy, arguments.text("--avoid"), console.progress()).value();
    const Chokepoints found = findChokepoints(galaxy, request, console.progress()).value();
    console.print(arguments.has("--json") ? jsonLine(chokepointsJson(galaxy, found)) : chokepointsCsv(galaxy, found));
    console.tell(found.summary());
    return ExitCode::Done;
}

} // namespace

Command chokepointsCommand()
{
    std::vector<Option> options = travelOptions();
    options.insert(options.begin(), fileOption());
    options.insert(options.end(), {{"--limit", "N", Tr::tr("List so many stars of each kind. By default 20.")},
                                   {"--seed", "S", Tr::tr("Chooses the sample of trips in a large network.")},
                                   jsonOrCsvOption()});
    return {"chokepoints", Tr::tr("List the stars that split a network, and those that carry most traffic."), options,
            run, Tr::tr("Example: starwright-cli chokepoints my.galaxy --drive lanes --limit 5")};
}

} // namespace starwright::cli
