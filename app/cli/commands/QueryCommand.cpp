#include "cli/GalaxyArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "formats/table/CsvWriter.h"
#include "query/Sort.h"

#include <algorithm>

namespace starwright::cli {
namespace {

/// Those in `--fields`, or else the public ones.
std::vector<Field> fieldsToPrint(const Arguments& arguments, const FieldTable& table)
{
    std::vector<Field> fields;
    if (!arguments.list("--fields").empty()) {
        for (const std::string& name : arguments.list("--fields"))
            fields.push_back(table.find(name).value());
        return fields;
    }
    for (const FieldInfo& info : table) {
        if (info.visibility == FieldVisibility::Public)
            fields.push_back(info.field);
    }
    return fields;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const std::int64_t limit = arguments.integer("--limit", 0, std::int64_t{1} << 53).value_or(maxStars);
    const LoadedScope loaded = loadMatches(arguments, console, "EXPR");
    const Galaxy& galaxy = loaded.galaxy;
    const StarSet& matches = loaded.scope.stars;
    const FieldTable& table = galaxy.fields();
    const std::vector<Field> fields = fieldsToPrint(arguments, table);
    const Field sortField = arguments.has("--sort") ? table.find(arguments.text("--sort")).value() : Field::Id;
    const Qt::SortOrder order = arguments.has("--descending") ? Qt::DescendingOrder : Qt::AscendingOrder;

    if (arguments.has("--count")) {
        console.print(std::to_string(std::min(matches.count(), limit)) + '\n');
    } else {
        const std::vector<Row> rows = sortStars(galaxy, matches, sortField, order, std::size_t(limit));
        writeCsv(galaxy, rows, fields, console.out(), console.progress()).value();
    }
    return ExitCode::Done;
}

QString details()
{
    QStringList names;
    for (const FieldInfo& info : FieldTable::builtIn()) {
        if (info.visibility != FieldVisibility::Internal)
            names.append(toQString(info.name));
    }
    return Tr::tr("Fields: %1, and the galaxy's own (see the command field)\n"
                  "Operators: = != < <= > >= in and or not, brackets, and ~ for a pattern with * and ?\n\n"
                  "Example: starwright-cli query my.galaxy \"station and class in (G, K)\" --fields id,name")
        .arg(names.join(u' '));
}

} // namespace

Command queryCommand()
{
    return {"query",
            Tr::tr("Print the stars that match a query, as CSV."),
            {fileOption(),
             {"EXPR", {}, Tr::tr("Which stars. By default, all.")},
             {"--fields", "a,b", Tr::tr("The columns. By default, all that are not private.")},
             {"--sort", "FIELD", Tr::tr("The order of the stars. By default, their id.")},
             Option::flag("--descending", Tr::tr("Put the highest first.")),
             {"--limit", "N", Tr::tr("Stop after this many stars.")},
             Option::flag("--count", Tr::tr("Print only the number of stars."))},
            run,
            details()};
}

} // namespace starwright::cli
