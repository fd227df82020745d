#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "recovery/EarlierVersions.h"

namespace starwright::cli {
namespace {

void list(const Arguments& arguments, Console& console)
{
    const GalaxySummary file = readSummary(arguments.path("FILE")).value();
    const std::vector<EarlierVersion> versions =
        earlierVersions({arguments.path("FILE"), file.revision}, file.identity);
    if (versions.empty())
        return console.tell(Tr::tr("There are no earlier versions. A save keeps the one that it replaces."));
    QList<QStringList> rows{{Tr::tr("N"), Tr::tr("Before the save of"), Tr::tr("That save changed")}};
    for (const EarlierVersion& version : versions) {
        rows.append({QString::number(rows.size()) + (version.isExact ? QString() : QStringLiteral("*")),
                     version.replaced.toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss"), version.summary});
    }
    console.printText(textTable(rows));
    if (!versions.back().isExact)
        console.tell(Tr::tr("* Another program has saved the file since. Restoring keeps its other changes."));
}

void restore(std::size_t number, const Arguments& arguments, Console& console)
{
    const LoadedGalaxy loaded = loadFile(arguments, console);
    const std::vector<EarlierVersion> versions = earlierVersions(loaded.file, loaded.galaxy.header().identity);
    if (number > versions.size()) {
        throw Error(
            Tr::tr("There is no version %1: the file has %Ln earlier version(s).", nullptr, int(versions.size()))
                .arg(number));
    }
    saveOutcome(loaded,
                restoreVersion(loaded.galaxy, loaded, std::span(versions).first(number), console.progress()).value(),
                arguments, console);
}

ExitCode run(const Arguments& arguments, Console& console)
{
    if (const std::optional<std::int64_t> number = arguments.integer("--restore", 1, INT32_MAX))
        restore(std::size_t(*number), arguments, console);
    else
        list(arguments, console);
    return ExitCode::Done;
}

} // namespace

Command versionsCommand()
{
    return {"versions",
            Tr::tr("List the earlier versions of a galaxy, or restore one."),
            {fileOption(), {"--restore", "N", Tr::tr("Go back to this version. 1 is the latest.")}, dryRunOption()},
            run,
            Tr::tr("What a restore replaces becomes version 1, so --restore 1 takes it back.")};
}

} // namespace starwright::cli
