#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/chart/SavedFilters.h"
#include "query/Interpreter.h"
#include "query/StarMentions.h"

namespace starwright::cli {
namespace {

/// Every star if any of `filters` names one, and else as few as can be.
LoadedGalaxy loadFor(const std::vector<SavedFilter>& filters, const Arguments& arguments, Console& console)
{
    const Chart chart = readFileChart(arguments);
    const bool namesAStar = std::ranges::any_of(filters, [&](const SavedFilter& filter) {
        const Result<Query> query = Query::parse(filter.query, chart);
        return query && query->namesAStar();
    });
    return loadFile(arguments, console, namesAStar ? IdRange() : fewestStars);
}

void show(const Arguments& arguments, Console& console)
{
    const Chart chart = readFileChart(arguments);
    if (arguments.has("NAME")) {
        const SavedFilter& filter = *findSavedFilter(chart, arguments.text("NAME")).value();
        console.print(withStarNames(filter.query, loadFor({filter}, arguments, console).galaxy) + '\n');
    } else if (chart.savedFilters.empty()) {
        console.tell(Tr::tr("No filter has been saved."));
    } else {
        const Galaxy galaxy = loadFor(chart.savedFilters, arguments, console).galaxy;
        QList<QStringList> rows;
        for (const SavedFilter& filter : chart.savedFilters)
            rows.append({toQString(filter.name), toQString(withStarNames(filter.query, galaxy))});
        console.printText(textTable(rows));
    }
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const int changes = int(arguments.has("--where")) + int(arguments.has("--rename")) + int(arguments.has("--remove"));
    if (changes == 0) {
        show(arguments, console);
        return ExitCode::Done;
    }
    if (changes > 1 || !arguments.has("NAME"))
        throw UsageError{Tr::tr("Give the filter's name, and one of --where, --rename and --remove.")};
    const SavedFilter filter{arguments.text("NAME"), arguments.text("--where")};
    const LoadedGalaxy loaded = loadFor({filter}, arguments, console);
    Result<Outcome> outcome = arguments.has("--where") ? saveFilter(loaded.galaxy, filter)
                              : arguments.has("--remove")
                                  ? deleteFilter(loaded.galaxy, filter.name)
                                  : renameFilter(loaded.galaxy, {filter.name, arguments.text("--rename")});
    saveOutcome(loaded, std::move(outcome).value(), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command filterCommand()
{
    return {"filter",
            Tr::tr("List, save, rename or delete saved filters."),
            {fileOption(),
             {"NAME", {}, Tr::tr("The filter. Alone, it prints the filter's query; without it, all are listed.")},
             {"--where", "EXPR", Tr::tr("Save this query, in place of any of that name.")},
             {"--rename", "NEW", Tr::tr("Rename the filter. Queries in the file that use it follow.")},
             Option::flag("--remove", Tr::tr("Delete the filter, unless another uses it.")),
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli filter my.galaxy Ports --where \"station and habitable > 0\"\n"
                   "Any query can then use filter(Ports).")};
}

} // namespace starwright::cli
