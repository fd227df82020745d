#include "cli/GalaxyArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "merge/Difference.h"
#include "merge/GalaxyLines.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace starwright::cli {
namespace {

constexpr std::int64_t usualLimit = 200;

/// Git passes the null device for a file that one version lacks.
bool isNothing(const QString& path)
{
    return path == u"/dev/null" || path == u"nul";
}

Galaxy loadVersion(const QString& path, Console& console)
{
    return isNothing(path) ? Galaxy() : loadGalaxy(path, console.progress()).value().galaxy;
}

void printJson(const GalaxyDifference& difference, Console& console)
{
    QJsonObject counts;
    for (const DifferenceCount& count : difference.counts)
        counts[toQString(count.kind)] = qint64(count.count);
    QJsonArray details;
    for (const DifferenceDetail& detail : difference.details) {
        const auto orNull = [](const QString& words) { return words.isEmpty() ? QJsonValue() : words; };
        details += QJsonObject{{QStringLiteral("subject"), detail.subject},
                               {QStringLiteral("star"), detail.star ? int(*detail.star) : QJsonValue()},
                               {QStringLiteral("before"), orNull(detail.before)},
                               {QStringLiteral("after"), orNull(detail.after)}};
    }
    const QJsonObject all{{QStringLiteral("summary"), difference.summary()},
                          {QStringLiteral("counts"), counts},
                          {QStringLiteral("details"), details},
                          {QStringLiteral("detail_count"), qint64(difference.detailCount)}};
    console.print(QJsonDocument(all).toJson().toStdString());
}

void printLines(const GalaxyDifference& difference, Console& console)
{
    QStringList lines{difference.summary()};
    for (const DifferenceDetail& detail : difference.details)
        lines.append(detail.line());
    if (const std::int64_t more = difference.detailCount - std::ssize(difference.details); more > 0)
        lines.append(Tr::tr("... and %1 more. \"starwright-cli diff --all\" lists them all.").arg(displayCount(more)));
    console.printText(lines.join(u'\n') + u'\n');
}

GalaxyDifference compare(const QString& first, const QString& second, std::int64_t limit, Console& console)
{
    const Galaxy before = loadVersion(first, console);
    const Galaxy after = loadVersion(second, console);
    if (before.header().identity != after.header().identity && !isNothing(first) && !isNothing(second))
        console.tell(Report{{}, {Tr::tr("The galaxies are unrelated, so one id may mean two different stars.")}});
    return diffGalaxies(before, after, console.progress(), limit).value();
}

ExitCode runDiff(const Arguments& arguments, Console& console)
{
    constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
    const std::int64_t limit =
        arguments.integer("--limit", 0, most).value_or(arguments.has("--all") ? most : usualLimit);
    const GalaxyDifference difference = compare(arguments.path("A"), arguments.path("B"), limit, console);
    (arguments.has("--json") ? printJson : printLines)(difference, console);
    return ExitCode::Done;
}

/// Git passes the path alone while a merge is open, and else the path, then a file, a hash and a mode for each version.
ExitCode runGitDiff(const Arguments& arguments, Console& console)
{
    const std::vector<std::string>& words = arguments.texts("ARGUMENTS");
    constexpr std::size_t oldFile = 1;
    constexpr std::size_t newFile = 4;
    console.printText(toQString(words.front()) + QStringLiteral(": "));
    if (words.size() <= newFile)
        console.printText(Tr::tr("The merge is not finished.") + u'\n');
    else
        printLines(compare(toQString(words[oldFile]), toQString(words[newFile]), usualLimit, console), console);
    return ExitCode::Done;
}

ExitCode runGitText(const Arguments& arguments, Console& console)
{
    writeGalaxyLines(loadFile(arguments, console).galaxy, [&](const QString& lines) { console.printText(lines); });
    return ExitCode::Done;
}

} // namespace

Command diffCommand()
{
    return {"diff",
            Tr::tr("Tell how one galaxy differs from another."),
            {Option::operand("A", Tr::tr("The .galaxy file before.")),
             Option::operand("B", Tr::tr("The .galaxy file after.")),
             {"--limit", "N", Tr::tr("List at most this many details. The default is %1.").arg(usualLimit)},
             Option::flag("--all", Tr::tr("List every detail.")),
             Option::flag("--json", Tr::tr("Print JSON."))},
            runDiff,
            Tr::tr("Example: starwright-cli diff monday.galaxy friday.galaxy")};
}

Command gitDiffCommand()
{
    return {"git-diff",
            Tr::tr("What \"git diff\" runs after git-setup."),
            {Option::operand("ARGUMENTS", Tr::tr("Those that git gives a diff driver."), Option::Takes::Several)},
            runGitDiff};
}

Command gitTextCommand()
{
    return {"git-text", Tr::tr("Print a galaxy as lines, which \"git log -p\" compares."), {fileOption()}, runGitText};
}

} // namespace starwright::cli
