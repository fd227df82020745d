#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/commands/Commands.h"
#include "formats/table/CsvWriter.h"
#include "ops/names/Rename.h"
#include "query/RepeatedNames.h"

#include <array>

namespace starwright::cli {
namespace {

ExitCode run(const Arguments& arguments, Console& console)
{
    const LoadedGalaxy loaded = loadFile(arguments, console);
    if (arguments.has("--rename")) {
        saveOutcome(loaded, renameDuplicates(loaded.galaxy, console.progress()).value(), arguments, console);
        return ExitCode::Done;
    }
    std::vector<Row> rows;
    for (const std::vector<Row>& group : starsSharingNames(loaded.galaxy))
        rows.insert(rows.end(), group.begin(), group.end());
    writeCsv(loaded.galaxy, rows, std::array{Field::Name, Field::Id}, console.out(), console.progress()).value();
    return ExitCode::Done;
}

} // namespace

Command duplicatesCommand()
{
    return {"duplicates",
            Tr::tr("Print the stars that share a name, in any case, as CSV."),
            {fileOption(),
             Option::flag("--rename", Tr::tr("Instead, put a number after the name of all but one in each group.")),
             dryRunOption()},
            run};
}

} // namespace starwright::cli
