#include "cli/TravelArguments.h"

#include "cli/JsonOutput.h"
#include "core/Text.h"
#include "formats/table/HopsCsv.h"
#include "query/Journeys.h"
#include "query/Names.h"

namespace starwright::cli {
namespace {

using namespace Qt::StringLiterals;

Drive chosenDrive(const Arguments& arguments, const Galaxy& galaxy)
{
    if (!arguments.has("--drive")) {
        if (!arguments.has("--range") && galaxy.lanes().size() == 0)
            throw UsageError{Tr::tr("This galaxy has no lanes. Give a jump drive's --range, or a saved --drive.")};
        return {.kind = arguments.has("--range") ? Drive::Kind::Jump : Drive::Kind::Lanes};
    }
    if (const std::optional<Drive::Kind> kind = driveKindNamed(arguments.text("--drive")))
        return {.kind = *kind};
    const Result<const Drive*> saved = findSavedDrive(galaxy.chart(), arguments.text("--drive"));
    if (!saved)
        throw UsageError{
            Tr::tr("--drive takes jump, gravity, lanes or a saved drive. %1").arg(saved.error().message())};
    return *saved.value();
}

QJsonObject routeJson(const Galaxy& galaxy, const Drive& drive, const Route& route)
{

    QJsonObject json{{u"found"_s, route.isFound},
                     {u"jumps"_s, route.isFound ? route.jumps() : QJsonValue()},
                     {u"distance_ly"_s, route.isFound ? route.distanceLy : QJsonValue()},
                     {u"stars"_s, idsJson(galaxy, route.stars)}};
    if (route.isFound)
        return json;
    json[u"stars_in_reach"] = qint64(route.reached.count());
    if (route.gap)
        json[u"gap"] = idsJson(galaxy, std::array{route.gap->from, route.gap->to});
    if (drive.kind != Drive::Kind::Lanes)
        json[u"range_needed_ly"] = route.rangeNeededLy ? *route.rangeNeededLy : QJsonValue();
    return json;
}

} // namespace

std::vector<Option> travelOptions()
{
    return {{"--drive", "DRIVE",
             Tr::tr("jump, gravity, lanes or a saved drive. By default jump if there is a --range, "
                    "and else lanes.")},
            {"--range", "LY", Tr::tr("The drive's range, in light years.")},
            Option::flag("--no-wormholes", Tr::tr("Use no wormholes.")),
            {"--avoid", "EXPR", Tr::tr("Keep away from the stars that match this query.")}};
}

std::vector<Option> journeyOptions()
{
    std::vector<Option> options = travelOptions();
    options.insert(options.end(), {{"--minimize", "WHAT", Tr::tr("jumps, the default, or distance.")},
                                   {"--via", "STAR", Tr::tr("A waypoint. Repeat it for several, in order."),
                                    Option::Takes::OneEachTime},
                                   {"--refuel-at", "EXPR", Tr::tr("The stars at which the ship refuels, as a query.")},
                                   {"--refuel-every", "N", Tr::tr("The most jumps on one tank.")}});
    return options;
}

Journey termsOfJourney(const Arguments& arguments)
{
    const std::string objective = arguments.text("--minimize");
    if (arguments.has("--minimize") && objective != "jumps" && objective != "distance")
        throw UsageError{Tr::tr("--minimize takes jumps or distance, not \"%1\".").arg(toQString(objective))};
    if (arguments.has("--refuel-at") != arguments.has("--refuel-every"))
        throw UsageError{Tr::tr("Give --refuel-at and --refuel-every together.")};
    return {.objective = objective == "distance" ? Journey::Objective::Distance : Journey::Objective::Jumps,
            .avoid = arguments.text("--avoid"),
            .refuelAt = arguments.text("--refuel-at"),
            .refuelEvery = int(arguments.integer("--refuel-every", 1, 1'000'000).value_or(0))};
}

std::vector<StarId> stopsArgument(const Arguments& arguments, const Galaxy& galaxy, std::string_view from,
                                  std::string_view to)
{
    const auto idOf = [&](std::string_view reference) { return galaxy.id(findStar(galaxy, reference).value()); };
    std::vector<StarId> stops{idOf(from)};
    for (const std::string& reference : arguments.texts("--via"))
        stops.push_back(idOf(reference));
    stops.push_back(idOf(to));
    return stops;
}

std::optional<double> rangeArgument(const Arguments& arguments)
{
    const std::optional<double> rangeLy = parseNumber(arguments.text("--range"));
    if (arguments.has("--range") && rangeLy.value_or(0) <= 0) {
        throw UsageError{Tr::tr("--range: \"%1\" is not a number above zero. Give light years, as in --range 30.")
                             .arg(toQString(arguments.text("--range")))};
    }
    return rangeLy;
}

void checkRangeArgument(const Arguments& arguments, const Drive& drive)
{
    if (drive.kind == Drive::Kind::Lanes && arguments.has("--range")) {
        throw UsageError{Tr::tr("A lanes drive follows lanes of any length, and takes no --range. Leave that out, or "
                                "choose a jump or gravity drive.")};
    }
    if (drive.kind != Drive::Kind::Lanes && drive.rangeLy == 0)
        throw UsageError{Tr::tr("This drive needs a --range, in light years.")};
}

Drive driveArgument(const Arguments& arguments, const Galaxy& galaxy)
{
    const Drive chosen = chosenDrive(arguments, galaxy);
    Drive drive = chosen;
    drive.rangeLy = rangeArgument(arguments).value_or(chosen.rangeLy);
    drive.usesWormholes = chosen.usesWormholes && !arguments.has("--no-wormholes");
    checkRangeArgument(arguments, drive);
    if (drive != chosen)
        drive.name.clear();
    return drive;
}

Option routeJsonOption()
{
    return Option::flag("--json", Tr::tr("Print the route as JSON, instead of its hops as CSV."));
}

std::string routeText(const Arguments& arguments, const Galaxy& galaxy, const Drive& drive, const Route& route)
{
    if (arguments.has("--json"))
        return jsonLine(routeJson(galaxy, drive, route));
    return route.isFound ? hopsCsv(galaxy, route) : std::string();
}

bool renamesOrRemoves(const Arguments& arguments)
{
    const int changes = int(arguments.has("--rename")) + int(arguments.has("--remove"));
    if (changes > int(arguments.has("NAME")))
        throw UsageError{Tr::tr("Give a name, and one of --rename and --remove.")};
    return changes > 0;
}

} // namespace starwright::cli
