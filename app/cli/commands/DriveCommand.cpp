#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/TravelArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/chart/Drives.h"
#include "query/Journeys.h"
#include "view/wording/RouteWording.h"

namespace starwright::cli {
namespace {

void listDrives(const Arguments& arguments, Console& console)
{
    const Chart chart = readFileChart(arguments);
    const Drive* wanted = arguments.has("NAME") ? findSavedDrive(chart, arguments.text("NAME")).value() : nullptr;
    QList<QStringList> rows;
    for (const Drive& drive : chart.drives) {
        if (!wanted || wanted == &drive)
            rows.append({toQString(drive.name), describeDrive(drive)});
    }
    if (rows.isEmpty())
        console.tell(Tr::tr("No drive has been saved."));
    else
        console.printText(textTable(rows));
}

/// What is not given stays as it is in the saved drive, if there is one.
Drive definedDrive(const Arguments& arguments, const Chart& chart)
{
    const Result<const Drive*> old = findSavedDrive(chart, arguments.text("NAME"));
    Drive drive = old ? *old.value() : Drive{.name = arguments.text("NAME")};
    if (const std::optional<Drive::Kind> kind = driveKindNamed(arguments.text("--kind")))
        drive.kind = *kind;
    else if (arguments.has("--kind"))
        throw UsageError{Tr::tr("--kind takes jump, gravity or lanes.")};
    drive.rangeLy = rangeArgument(arguments).value_or(drive.rangeLy);
    checkRangeArgument(arguments, drive);
    drive.usesWormholes = (drive.usesWormholes || arguments.has("--wormholes")) && !arguments.has("--no-wormholes");
    return drive;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const bool defines = arguments.has("--kind") || arguments.has("--range") || arguments.has("--wormholes")
                         || arguments.has("--no-wormholes");
    if (defines && (!arguments.has("NAME") || renamesOrRemoves(arguments)))
        throw UsageError{Tr::tr("To save a drive, give its name, and neither --rename nor --remove.")};
    if (!defines && !renamesOrRemoves(arguments)) {
        listDrives(arguments, console);
        return ExitCode::Done;
    }
    const LoadedGalaxy loaded = loadFile(arguments, console, fewestStars);
    const Galaxy& galaxy = loaded.galaxy;
    Result<Outcome> outcome = defines ? saveDrive(galaxy, definedDrive(arguments, galaxy.chart()))
                              : arguments.has("--remove")
                                  ? removeDrive(galaxy, arguments.text("NAME"))
                                  : renameDrive(galaxy, arguments.text("NAME"), arguments.text("--rename"));
    saveOutcome(loaded, std::move(outcome).value(), arguments, console);
    return ExitCode::Done;
}

} // namespace

Command driveCommand()
{
    return {"drive",
            Tr::tr("List, save, rename or remove drives."),
            {fileOption(),
             {"NAME", {}, Tr::tr("The drive. Without it, all are listed.")},
             {"--kind", "KIND", Tr::tr("jump, the default, gravity or lanes.")},
             {"--range", "LY", Tr::tr("The range of a jump or gravity drive, in light years.")},
             Option::flag("--wormholes", Tr::tr("Let it use wormholes, as a new drive does.")),
             Option::flag("--no-wormholes", Tr::tr("Keep it out of wormholes.")),
             {"--rename", "NEW", Tr::tr("Rename the drive.")},
             Option::flag("--remove", Tr::tr("Remove the drive. Its routes keep its kind and range.")),
             dryRunOption()},
            run,
            Tr::tr("Example: starwright-cli drive my.galaxy Starter --kind jump --range 12\n"
                   "Saved routes follow each change to their drive.")};
}

} // namespace starwright::cli
