#include "cli/ExportArguments.h"
#include "cli/GalaxyArguments.h"
#include "cli/SaveArguments.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "ops/exporting/Export.h"
#include "ops/exporting/ExportConsent.h"
#include "ops/exporting/ExportPresets.h"

#include <algorithm>

namespace starwright::cli {
namespace {

/// The options that would make the preset.
QString optionsOf(const ExportPreset& preset)
{
    std::string text;
    const auto add = [&](bool isSet, const std::string& option) { text += isSet ? ' ' + option : ""; };
    std::string fields;
    for (const std::string& field : preset.fields)
        fields.append(fields.empty() ? "" : ",").append(field);
    const Vec3& origin = preset.originLy;
    add(!preset.where.empty(), "--where " + quoteText(preset.where));
    add(!fields.empty(), "--fields " + fields);
    add(!preset.axes.empty(), "--axes " + preset.axes);
    add(!preset.unit.empty(), "--unit " + preset.unit);
    add(preset.scale != 1, "--scale " + formatValue(preset.scale));
    add(origin != Vec3(0),
        "--origin " + formatValue(origin.x) + ',' + formatValue(origin.y) + ',' + formatValue(origin.z));
    for (const auto& [key, value] : preset.settings)
        add(true, "--set " + key + '=' + quoteText(value));
    add(preset.isPerSector, "--per-sector");
    add(preset.includesPrivate, "--include-private");
    add(preset.runsOnSave, "--on-save");
    return toQString(text).trimmed();
}

void show(const Arguments& arguments, Console& console)
{
    const Galaxy galaxy = loadFile(arguments, console, fewestStars).galaxy;
    const Chart& chart = galaxy.chart();
    const ExportPreset* wanted =
        arguments.has("NAME") ? findExportPreset(chart, arguments.text("NAME")).value() : nullptr;
    QList<QStringList> rows;
    const auto add = [&](const ExportPreset& preset, const QString& state) {
        if (&preset == (wanted ? wanted : findExportPreset(chart, preset.name).value()))
            rows.append(
                {toQString(preset.name), toQString(preset.format), toQString(preset.path), state, optionsOf(preset)});
    };
    for (const ExportPreset& preset : chart.exportPresets)
        add(preset, isExportAgreed(galaxy, preset, arguments.path("FILE")) ? Tr::tr("agreed") : Tr::tr("not agreed"));
    for (const ExportPreset& preset : readyMadePresets())
        add(preset, Tr::tr("ready-made"));
    console.printText(textTable(rows));
}

void save(const Arguments& arguments, Console& console)
{
    const QString galaxyPath = arguments.path("FILE");
    const Chart chart = readFileChart(arguments);
    const Result<const ExportPreset*> base =
        findExportPreset(chart, arguments.text(arguments.has("--from") ? "--from" : "NAME"));
    const bool startsAfresh = !arguments.has("--from") && (!base || arguments.has("--reset"));
    ExportPreset preset = withExportOptions(startsAfresh ? ExportPreset() : *base.value(), arguments);
    // A path that came with the file is no choice of this user's.
    const bool isPathChosen =
        arguments.has("--path") || std::ranges::count(chart.exportPresets, preset.path, &ExportPreset::path) == 0;
    preset.name = arguments.text("NAME");
    preset.runsOnSave = arguments.has("--on-save") || (preset.runsOnSave && !arguments.has("--no-on-save"));
    if (arguments.has("--path"))
        preset.path = presetPath(arguments.path("--path"), galaxyPath);
    if (preset.path.empty())
        throw UsageError{Tr::tr("A new preset needs --path, or --from.")};
    checkExportTarget(preset, galaxyPath).value();
    if (const Result<ExportPreset> complete = completedPreset(preset); !complete)
        throw UsageError{complete.error().message()};

    const bool needsEveryStar = hasStarOrigin(arguments) || Query::parse(preset.where, chart)->namesAStar();
    const LoadedGalaxy loaded = loadFile(arguments, console, needsEveryStar ? IdRange() : fewestStars);
    Outcome outcome = saveExportPreset(loaded.galaxy, withStarOrigin(preset, arguments, loaded.galaxy)).value();
    if (isPathChosen && !arguments.has("--dry-run"))
        agreeToExport(loaded.galaxy, preset, galaxyPath).value();
    saveOutcome(loaded, std::move(outcome), arguments, console);
}

std::vector<Option> changingOptions()
{
    std::vector<Option> options{
        {"--path", "OUT", Tr::tr("Where it writes. It is stored relative to the galaxy's folder.")},
        {"--from", "PRESET", Tr::tr("Start from another preset, such as Godot, Unity or Unreal.")},
        Option::flag("--reset", Tr::tr("Start afresh, and not from what the preset has.")),
        Option::flag("--on-save", Tr::tr("Export whenever the galaxy is saved.")),
        Option::flag("--no-on-save", Tr::tr("Stop doing so."))};
    std::ranges::move(exportOptions(), std::back_inserter(options));
    return options;
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const bool isChanged = std::ranges::any_of(
        changingOptions(), [&](const Option& option) { return arguments.has(option.name.c_str()); });
    if (!isChanged && !arguments.has("--remove")) {
        show(arguments, console);
    } else if (!arguments.has("NAME") || (isChanged && arguments.has("--remove"))) {
        throw UsageError{Tr::tr("Give the preset's name, and either what to change or --remove.")};
    } else if (isChanged) {
        save(arguments, console);
    } else {
        const LoadedGalaxy loaded = loadFile(arguments, console, fewestStars);
        saveOutcome(loaded, removeExportPreset(loaded.galaxy, arguments.text("NAME")).value(), arguments, console);
    }
    return ExitCode::Done;
}

} // namespace

Command presetCommand()
{
    std::vector<Option> options{fileOption(),
                                {"NAME", {}, Tr::tr("The preset. Alone, it is shown; without it, all are.")}};
    std::ranges::move(changingOptions(), std::back_inserter(options));
    options.push_back(Option::flag("--remove", Tr::tr("Remove the preset.")));
    options.push_back(dryRunOption());
    return {"preset", Tr::tr("List, save or remove export presets."), options, run,
            Tr::tr("%1\nExample: starwright-cli preset my.galaxy Game --from Godot --path game/galaxy.json --on-save")
                .arg(exportChoices())};
}

} // namespace starwright::cli
