#include "cli/SaveArguments.h"

#include "cli/ReplacedVersion.h"
#include "document/Document.h"
#include "ops/exporting/ExportConsent.h"
#include "store/WholeSave.h"

#include <QFileInfo>

#include <algorithm>

namespace starwright::cli {
namespace {

/// The galaxy has been saved, so nothing here may fail the command.
void runPresets(const Galaxy& saved, const QString& path, Console& console)
{
    const bool needsEveryStar = saved.header().loadedIds != IdRange()
                                && std::ranges::any_of(saved.chart().exportPresets, [&](const ExportPreset& preset) {
                                       return preset.runsOnSave && isExportAgreed(saved, preset, path);
                                   });
    const Result<Report> report = attempt([&] {
        const Galaxy galaxy = needsEveryStar ? loadGalaxy(path, console.progress())->galaxy : saved;
        return exportOnSave(galaxy, path, console.progress()).value();
    });
    console.tell(
        report ? report.value()
               : Report{{}, {Tr::tr("The galaxy was saved, but not exported. %1").arg(report.error().message())}});
}

} // namespace

Option dryRunOption()
{
    return Option::flag("--dry-run", Tr::tr("Tell what would happen, and save nothing."));
}

void tellOutcome(const Report& report, const Arguments& arguments, Console& console)
{
    console.tell(report);
    if (arguments.has("--dry-run"))
        console.tell(Tr::tr("This was a dry run. Nothing was saved."));
}

void followSave(const LoadedGalaxy& loaded, const PreparedStep& step, const GalaxyFile& saved, Console& console)
{
    keepReplacedVersion(loaded, step, saved, console);
    runPresets(step.galaxy, loaded.file.path, console);
}

void saveOutcome(const LoadedGalaxy& loaded, Outcome outcome, const Arguments& arguments, Console& console,
                 std::string_view result)
{
    if (arguments.has("--dry-run") || outcome.changes.isEmpty())
        return tellOutcome(outcome.report, arguments, console);

    const PreparedStep step(loaded.galaxy, std::move(outcome.changes));
    Document document;
    document.reset(loaded.galaxy, loaded.file);
    document.apply(step);
    document.save(loaded.file.path, console.progress()).value();
    try {
        if (!result.empty())
            console.print(result);
    } catch (const Error&) {
        // A command that fails must leave the galaxy as it was.
        document.undo();
        document.save(loaded.file.path, console.progress()).value();
        throw;
    }
    tellOutcome(outcome.report, arguments, console);
    followSave(loaded, step, document.file().value_or(GalaxyFile()), console);
}

Option forceOption()
{
    return Option::flag("--force", Tr::tr("Replace the file if it exists."));
}

void checkMayCreate(const QString& path, const Arguments& arguments)
{
    if (QFileInfo::exists(path) && !arguments.has("--force"))
        throw Error(Tr::tr("%1: The file exists. Pass --force to replace it.").arg(path));
}

void saveNewGalaxy(const Galaxy& galaxy, const QString& path, const Report& report, const Arguments& arguments,
                   Console& console)
{
    checkMayCreate(path, arguments);
    const auto save = arguments.has("--force") ? replaceAnyFile : createGalaxyFile;
    if (!arguments.has("--dry-run"))
        attemptOnFile(path, [&] { return save(galaxy, path, console.progress()); }).value();
    tellOutcome(report, arguments, console);
}

} // namespace starwright::cli
