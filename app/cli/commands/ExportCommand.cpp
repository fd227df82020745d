#include "cli/ExportArguments.h"
#include "cli/GalaxyArguments.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "formats/Formats.h"
#include "ops/exporting/Export.h"
#include "ops/exporting/ExportConsent.h"
#include "ops/exporting/ExportPresets.h"

namespace starwright::cli {
namespace {

ExportPreset presetOf(const Arguments& arguments)
{
    if (!arguments.has("OUT") && !arguments.has("--preset"))
        throw UsageError{Tr::tr("OUT is missing. Give a path to write to, or --preset.")};
    if (arguments.has("--agree") && arguments.has("OUT"))
        throw UsageError{Tr::tr("--agree is for a preset's own path, so leave out OUT.")};
    ExportPreset preset;
    if (arguments.has("--preset")) {
        const Chart chart = readFileChart(arguments);
        preset = *findExportPreset(chart, arguments.text("--preset")).value();
    }
    if (arguments.has("OUT"))
        preset.path = arguments.path("OUT").toStdString();
    return withExportOptions(preset, arguments);
}

void checkConsent(const Galaxy& galaxy, const ExportPreset& preset, const Arguments& arguments)
{
    const QString galaxyPath = arguments.path("FILE");
    if (arguments.has("--agree")) {
        agreeToExport(galaxy, preset, galaxyPath).value();
    } else if (!isHarmlessExport(preset, galaxyPath) && !isExportAgreed(galaxy, preset, galaxyPath)) {
        throw Error(Tr::tr("The preset \"%1\" would write %2, which is outside the galaxy's folder, hidden, or a file "
                           "of another kind. Nothing was exported. If that path is right, add --agree, or give OUT.")
                        .arg(toQString(preset.name), consentPath(preset, galaxyPath)));
    }
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const ExportPreset preset = presetOf(arguments);
    const QString galaxyPath = arguments.has("OUT") ? QString() : arguments.path("FILE");
    checkExportTarget(preset, galaxyPath).value();
    if (const Result<ExportPreset> complete = completedPreset(preset); !complete)
        throw UsageError{complete.error().message()};

    const LoadedGalaxy loaded = loadPart(arguments, console, [&](const Chart& chart) {
        const Query query = Query::parse(preset.where, chart).value();
        // A format may search for routes, or compare the galaxy with the files that it came from.
        const bool needsEveryStar = hasStarOrigin(arguments) || !chart.routes.empty() || !chart.sourceFiles.empty();
        return needsEveryStar ? IdRange() : query.idBounds();
    });
    if (!arguments.has("OUT"))
        checkConsent(loaded.galaxy, preset, arguments);
    console.tell(
        exportGalaxy(loaded.galaxy, withStarOrigin(preset, arguments, loaded.galaxy), galaxyPath, console.progress())
            .value());
    return ExitCode::Done;
}

} // namespace

Command exportCommand()
{
    std::vector<Option> options{
        fileOption(),
        {"OUT", {}, Tr::tr("The file or folder to write. By default, the preset's.")},
        {"--preset", "NAME", Tr::tr("Start from a preset of the galaxy, or from Godot, Unity or Unreal.")},
        Option::flag("--agree", Tr::tr("Let the preset write to its path, now and from now on."))};
    std::ranges::move(exportOptions(), std::back_inserter(options));
    return {"export", Tr::tr("Write stars to a file for a game or a spreadsheet."), options, run,
            Tr::tr("%1\nExample: starwright-cli export my.galaxy ports.json --where station").arg(exportChoices())};
}

} // namespace starwright::cli
