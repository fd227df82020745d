#include "cli/GalaxyArguments.h"
#include "cli/JsonOutput.h"
#include "cli/commands/Commands.h"
#include "review/BalanceCsv.h"

namespace starwright::cli {
namespace {

using namespace Qt::StringLiterals;

ExitCode run(const Arguments& arguments, Console& console)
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

Command statsCommand()
{
    return {"stats",
            Tr::tr("Count the stars by the values of a field."),
            {fileOption(),
             Option::operand("FIELD", Tr::tr("The field to count by.")),
             {"--where", "EXPR", Tr::tr("Count only the stars that match this query.")},
             jsonOrCsvOption()},
            run,
            Tr::tr("Example: starwright-cli stats my.galaxy class --where station")};
}

} // namespace starwright::cli
