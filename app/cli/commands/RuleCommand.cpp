#include "cli/Findings.h"
#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/TravelArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/chart/DesignRules.h"

#include <algorithm>

namespace starwright::cli {
namespace {

using Kind = DesignRule::Kind;

/// In the order of the kinds.
constexpr std::array kindOptions{"--count", "--route", "--no-route", "--near"};

/// None if no rule is to be stored.
std::optional<Kind> kindArgument(const Arguments& arguments)
{
    const auto isGiven = [&](const char* option) { return arguments.has(option); };
    const auto count = std::ranges::count_if(kindOptions, isGiven);
    if (count == 0)
        return std::nullopt;
    if (count > 1 || !arguments.has("NAME") || arguments.has("--rename") || arguments.has("--remove"))
        throw UsageError{
            Tr::tr("Give a name, and one of --count, --route, --no-route, --near, --rename and --remove.")};
    return Kind(std::ranges::find_if(kindOptions, isGiven) - kindOptions.begin());
}

/// An option that the rule would ignore is a slip, which would leave it testing something else than was meant.
void refuseStrayOptions(const Arguments& arguments, std::optional<Kind> kind)
{
    const auto refuseUnless = [&](bool isUsed, std::initializer_list<const char*> options, const char* kinds) {
        for (const char* option : options) {
            if (!isUsed && arguments.has(option))
                throw UsageError{Tr::tr("%1 goes only with %2.").arg(toQString(option), toQString(kinds))};
        }
    };
    const bool hasStops = kind == Kind::Route || kind == Kind::NoRoute;
    refuseUnless(kind == Kind::Count, {"--min", "--max"}, "--count");
    refuseUnless(kind == Kind::Near, {"--to", "--jumps"}, "--near");
    refuseUnless(hasStops, {"--via", "--minimize", "--refuel-at", "--refuel-every"}, "--route, --no-route");
    refuseUnless(hasStops || kind == Kind::Near, {"--drive", "--range", "--no-wormholes", "--avoid"},
                 "--route, --no-route, --near");
}

/// All but the stops and the drive, which need the galaxy.
DesignRule termsOfRule(const Arguments& arguments, Kind kind)
{
    const char* option = kindOptions.at(std::size_t(kind));
    if ((kind == Kind::Route || kind == Kind::NoRoute) && arguments.texts(option).size() != 2)
        throw UsageError{Tr::tr("%1 takes two stars, FROM and TO.").arg(toQString(option))};
    if (kind == Kind::Near && !(arguments.has("--to") && arguments.has("--jumps")))
        throw UsageError{Tr::tr("--near needs --to and --jumps.")};
    rangeArgument(arguments); // A bad one is refused before the load.
    DesignRule rule{.name = arguments.text("NAME"),
                    .kind = kind,
                    .query = arguments.text(kind == Kind::Near ? "--near" : "--count"),
                    .min = arguments.integer("--min", 0, INT32_MAX),
                    .max = arguments.integer("--max", 0, INT32_MAX),
                    .journey = termsOfJourney(arguments),
                    .targets = arguments.text("--to"),
                    .jumps = int(arguments.integer("--jumps", 0, 1'000'000).value_or(0))};
    if (!rule.min && !rule.max)
        rule.min = 1;
    return rule;
}

void storeRule(DesignRule rule, const Arguments& arguments, Console& console)
{
    const LoadedGalaxy loaded = loadFile(arguments, console);
    const Galaxy& galaxy = loaded.galaxy;
    if (rule.kind == Kind::Route || rule.kind == Kind::NoRoute) {
        const std::vector<std::string>& ends = arguments.texts(kindOptions.at(std::size_t(rule.kind)));
        rule.journey.stops = stopsArgument(arguments, galaxy, ends.front(), ends.back());
    }
    if (rule.kind != Kind::Count)
        rule.journey.drive = driveArgument(arguments, galaxy);
    Outcome outcome = saveRule(galaxy, rule).value();
    if (const RuleVerdict verdict = checkRule(galaxy, rule, console.progress()).value(); !verdict.holds)
        outcome.report.warnings.append(Tr::tr("The rule is broken now. %1").arg(verdict.sentence));
    saveOutcome(loaded, std::move(outcome), arguments, console);
}

void listRules(const Galaxy& galaxy, Console& console)
{
    QList<QStringList> rows;
    for (const DesignRule& rule : galaxy.chart().rules)
        rows.append({toQString(rule.name), describeRule(galaxy, rule)});
    if (rows.isEmpty())
        console.tell(Tr::tr("No rule has been made."));
    else
        console.printText(textTable(rows));
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const std::optional<Kind> kind = kindArgument(arguments);
    refuseStrayOptions(arguments, kind);
    const std::string name = arguments.text("NAME");
    if (kind) {
        storeRule(termsOfRule(arguments, *kind), arguments, console);
    } else if (renamesOrRemoves(arguments)) {
        const LoadedGalaxy loaded = loadFile(arguments, console, fewestStars);
        Result<Outcome> outcome = arguments.has("--remove")
                                      ? removeRule(loaded.galaxy, name)
                                      : renameRule(loaded.galaxy, name, arguments.text("--rename"));
        saveOutcome(loaded, std::move(outcome).value(), arguments, console);
    } else if (arguments.has("NAME")) {
        const Galaxy galaxy = loadFile(arguments, console).galaxy;
        const DesignRule& rule = *findRule(galaxy.chart(), name).value();
        const RuleVerdict verdict = checkRule(galaxy, rule, console.progress()).value();
        console.printText(verdictText(galaxy, rule, verdict));
        return verdict.holds ? ExitCode::Done : ExitCode::No;
    } else {
        listRules(loadFile(arguments, console).galaxy, console);
    }
    return ExitCode::Done;
}

} // namespace

Command ruleCommand()
{
    std::vector<Option> options{
        fileOption(),
        {"NAME", {}, Tr::tr("The rule. Alone, it is tested; without it, all are listed.")},
        {"--count", "EXPR",
         Tr::tr("The number of matches lies within --min and --max. With neither, there is at least one.")},
        {"--min", "N", Tr::tr("The least number of matches.")},
        {"--max", "N", Tr::tr("The greatest number of matches.")},
        {"--route", "STAR", Tr::tr("A route leads from the first of two stars to the second."), Option::Takes::Several},
        {"--no-route", "STAR", Tr::tr("No route leads from the first of two stars to the second."),
         Option::Takes::Several},
        {"--near", "EXPR", Tr::tr("Every match reaches a match of --to within --jumps.")},
        {"--to", "EXPR", Tr::tr("The stars to be near.")},
        {"--jumps", "N", Tr::tr("The most jumps to the nearest of them.")}};
    std::ranges::move(journeyOptions(), std::back_inserter(options));
    options.insert(options.end(), {{"--rename", "NEW", Tr::tr("Rename the rule.")},
                                   Option::flag("--remove", Tr::tr("Remove the rule.")),
                                   dryRunOption()});
    return {"rule", Tr::tr("Store, list, test, rename or remove design rules."), options, run,
            Tr::tr("Example: starwright-cli rule my.galaxy \"Fuel nearby\" --near \"class = G\" --to station --jumps 3 "
                   "--range 30\n"
                   "The command check tests them all.")};
}

} // namespace starwright::cli
