#include "cli/GalaxyArguments.h"
#include "cli/TravelArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "query/Journeys.h"
#include "query/Names.h"
#include "review/BalanceCsv.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// The commands `balance`, `chokepoints` and `stats`.

namespace starwright::cli {
namespace {

using namespace Qt::StringLiterals;

Option jsonOption()
{
    return Option::flag("--json", Tr::tr("Print JSON instead of CSV."));
}

std::string jsonLine(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

QJsonObject starJson(const Galaxy& galaxy, Row star, const QString& key, const QJsonValue& value)
{
    return {{u"id"_s, int(galaxy.id(star))}, {u"name"_s, toQString(galaxy.name(star))}, {key, value}};
}

template <class Items, class Convert>
QJsonArray arrayOf(const Items& items, Convert convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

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

ExitCode runBalance(const Arguments& arguments, Console& console)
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

ExitCode runChokepoints(const Arguments& arguments, Console& console)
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

ExitCode runStats(const Arguments& arguments, Console& console)
{
    const Field field = FieldTable::of(readFileChart(arguments)).find(arguments.text("FIELD")).value();
    const LoadedScope loaded = loadMatches(arguments, console, "--where", everyStar);
    const std::vector<FieldBar> bars = chartField(loaded.galaxy, loaded.scope.stars, field, console.progress()).value();
    const auto barJson = [](const FieldBar& bar) {
        return QJsonObject{
            {u"label"_s, bar.label}, {u"stars"_s, qint64(bar.count)}, {u"query"_s, toQString(bar.query)}};
    };
    console.print(arguments.has("--json") ? jsonLine({{u"stars"_s, qint64(loaded.scope.stars.count())},
                                                      {u"bars"_s, arrayOf(bars, barJson)}})
                                          : barsCsv(bars));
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
    options.push_back(jsonOption());
    return {"balance", Tr::tr("Compare starts by what lies within some jumps of each."), options, runBalance,
            Tr::tr("Example: starwright-cli balance my.galaxy --start Sol --start Vega --range 12")};
}

Command chokepointsCommand()
{
    std::vector<Option> options = travelOptions();
    options.insert(options.begin(), fileOption());
    options.insert(options.end(), {{"--limit", "N", Tr::tr("List so many stars of each kind. By default 20.")},
                                   {"--seed", "S", Tr::tr("Chooses the sample of trips in a large network.")},
                                   jsonOption()});
    return {"chokepoints", Tr::tr("List the stars that split a network, and those that carry most traffic."), options,
            runChokepoints, Tr::tr("Example: starwright-cli chokepoints my.galaxy --drive lanes --limit 5")};
}

Command statsCommand()
{
    return {"stats",
            Tr::tr("Count the stars by the values of a field."),
            {fileOption(),
             Option::operand("FIELD", Tr::tr("The field to count by.")),
             {"--where", "EXPR", Tr::tr("Count only the stars that match this query.")},
             jsonOption()},
            runStats,
            Tr::tr("Example: starwright-cli stats my.galaxy class --where station")};
}

} // namespace starwright::cli
