#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "model/Factions.h"
#include "model/FieldValues.h"
#include "ops/chart/Factions.h"
#include "query/Names.h"

#include <algorithm>

namespace starwright::cli {
namespace {

constexpr std::array settingOptions{"--color",  "--capital", "--no-capital", "--style",
                                    "--weight", "--reach",   "--rename"};

QString listFactions(const Galaxy& galaxy)
{
    const std::vector<std::int64_t> counts = countHoldings(galaxy);
    QList<QStringList> rows{{Tr::tr("Faction"), Tr::tr("Stars"), Tr::tr("Colour"), Tr::tr("Capital"), Tr::tr("Weight"),
                             Tr::tr("Reach (ly)"), Tr::tr("Naming style")}};
    const QString nothing = QStringLiteral("-");
    for (std::size_t holder = 1; const Faction& faction : galaxy.chart().factions) {
        const std::optional<Row> capital = faction.capital ? galaxy.rowOf(*faction.capital) : std::nullopt;
        rows.append({toQString(faction.name), QString::number(counts[holder++]), toQString(faction.color),
                     capital ? displayName(galaxy, *capital) : nothing, toQString(formatValue(faction.weight)),
                     faction.reachLy ? toQString(formatValue(*faction.reachLy)) : nothing,
                     faction.nameStyle.empty() ? nothing : toQString(faction.nameStyle)});
    }
    return textTable(rows);
}

Faction withSettings(Faction faction, const Galaxy& galaxy, const Arguments& arguments)
{
    if (arguments.has("--rename"))
        faction.name = arguments.text("--rename");
    if (arguments.has("--color"))
        faction.color = arguments.text("--color");
    if (arguments.has("--capital"))
        faction.capital = galaxy.id(findStar(galaxy, arguments.text("--capital")).value());
    if (arguments.has("--no-capital"))
        faction.capital.reset();
    if (arguments.has("--style"))
        faction.nameStyle = arguments.text("--style");
    faction.weight = arguments.number("--weight", minFactionWeight, maxFactionWeight).value_or(faction.weight);
    if (arguments.text("--reach") == "none")
        faction.reachLy.reset();
    else if (arguments.has("--reach"))
        faction.reachLy = arguments.number("--reach", minReachLy, maxReachLy);
    return faction;
}

Result<Outcome> outcomeOf(const Galaxy& galaxy, const Arguments& arguments)
{
    const std::string name = arguments.text("NAME");
    if (arguments.has("--remove"))
        return removeFaction(galaxy, name);
    const Result<std::size_t> place = findFaction(galaxy.chart(), name);
    if (!place && !arguments.has("--rename"))
        return addFaction(galaxy, withSettings({name}, galaxy, arguments));
    return changeFaction(galaxy, name, withSettings(galaxy.chart().factions[place.value()], galaxy, arguments));
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const bool hasSettings = std::ranges::any_of(settingOptions, [&](const char* name) { return arguments.has(name); });
    if (trimmed(arguments.text("NAME")).empty() && (arguments.has("NAME") || hasSettings || arguments.has("--remove")))
        throw UsageError{Tr::tr("Give the faction's NAME after the file.")};
    if (hasSettings && arguments.has("--remove"))
        throw UsageError{Tr::tr("Give either --remove or the settings to change.")};
    if (arguments.has("--capital") && arguments.has("--no-capital"))
        throw UsageError{Tr::tr("Give either --capital or --no-capital.")};

    const LoadedGalaxy loaded = loadFile(arguments, console);
    if (arguments.has("NAME"))
        saveOutcome(loaded, outcomeOf(loaded.galaxy, arguments).value(), arguments, console);
    else
        console.printText(listFactions(loaded.galaxy));
    return ExitCode::Done;
}

} // namespace

Command factionCommand()
{
    return {"faction",
            Tr::tr("List the factions, or add, change or remove one."),
            {fileOption(),
             {"NAME", {}, Tr::tr("The faction, which is added if it is new. Without it, all are listed.")},
             {"--color", "#RRGGBB", Tr::tr("Its colour. A new faction gets one that no other has.")},
             {"--capital", "STAR", Tr::tr("The star from which its territory grows.")},
             Option::flag("--no-capital", Tr::tr("Leave it without a capital.")),
             {"--style", "NAME", Tr::tr("The style in which its stars are named. An empty one removes it.")},
             {"--weight", "W", Tr::tr("Its pull on stars that others reach too. By default, 1.")},
             {"--reach", "LY", Tr::tr("How far from the capital it claims stars, or \"none\" for no limit.")},
             {"--rename", "NAME", Tr::tr("A new name, which its stars and saved filters follow.")},
             Option::flag("--remove", Tr::tr("Remove it, and leave its stars unclaimed.")),
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli faction my.galaxy \"Outer League\" --capital Haven --reach 12000")};
}

} // namespace starwright::cli
