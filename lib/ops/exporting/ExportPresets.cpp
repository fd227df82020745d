#include "ops/exporting/ExportPresets.h"

#include "core/Text.h"
#include "formats/Formats.h"
#include "ops/chart/ChartEntries.h"
#include "ops/exporting/Export.h"
#include "query/Query.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace starwright {
namespace {

const ExportPreset* named(std::span<const ExportPreset> presets, std::string_view name)
{
    const std::string folded = foldCase(trimmed(name));
    const auto found = std::ranges::find_if(presets, [&](const auto& preset) { return foldsTo(preset.name, folded); });
    return found == presets.end() ? nullptr : &*found;
}

} // namespace

std::span<const ExportPreset> readyMadePresets()
{
    // An engine parses the whole file at once, and bodies would make it seven times as large.
    static const std::map<std::string, std::string> withoutBodies{{"bodies", "false"}};
    static const std::vector<ExportPreset> presets{
        {.name = "Godot", .format = "json", .path = "godot/galaxy.json", .axes = "godot", .settings = withoutBodies},
        {.name = "Unity", .format = "json", .path = "unity/galaxy.json", .axes = "unity", .settings = withoutBodies},
        // Unreal counts in centimetres, so this gives a metre to the light year, as the others do.
        {.name = "Unreal", .format = "unreal", .path = "unreal/stars.csv", .axes = "unreal", .scale = 100},
    };
    return presets;
}

Result<const ExportPreset*> findExportPreset(const Chart& chart, std::string_view name)
{
    QStringList names;
    for (const std::span<const ExportPreset> presets : {std::span(chart.exportPresets), readyMadePresets()}) {
        if (const ExportPreset* found = named(presets, name))
            return found;
        for (const ExportPreset& preset : presets)
            names.append(toQString(preset.name));
    }
    names.removeDuplicates();
    return Error(
        Tr::tr("There is no export preset \"%1\". The presets are: %2.").arg(toQString(name), names.join(u", ")));
}

std::string presetPath(const QString& path, const QString& galaxyPath)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const QString kept =
        galaxyPath.isEmpty() ? absolute : QFileInfo(galaxyPath).absoluteDir().relativeFilePath(absolute);
    return QDir::cleanPath(kept).toStdString();
}

Result<Outcome> saveExportPreset(const Galaxy& galaxy, const ExportPreset& preset)
{
    return attempt([&] {
        ExportPreset saved = preset;
        saved.name = checkedEntryName(galaxy, preset.name, Tr::tr("An export preset needs a name."));
        saved.format = completedPreset(preset)->format;
        saved.where = trimmed(preset.where);
        Query::parse(saved.where, galaxy.chart()).value().matches(galaxy).value();
        exportedFields(galaxy, saved).value();
        for (std::string& field : saved.fields)
            field = galaxy.fields()[galaxy.fields().find(field).value()].name;

        Chart chart = galaxy.chart();
        const ExportPreset* old = named(chart.exportPresets, saved.name);
        const QString summary =
            old ? Tr::tr("Changed the export preset \"%1\".") : Tr::tr("Saved the export preset \"%1\".");
        if (old)
            *placeAmong(chart.exportPresets, old) = saved;
        else
            chart.exportPresets.push_back(saved);
        return chartOutcome(galaxy, chart, Tr::tr("Save Export Preset"), summary.arg(toQString(saved.name)));
    });
}

Result<Outcome> renameExportPreset(const Galaxy& galaxy, std::string_view name, std::string_view newName)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const ExportPreset* preset = named(chart.exportPresets, name);
        if (!preset)
            throw Error(Tr::tr("The galaxy has no export preset \"%1\" of its own.").arg(toQString(name)));
        const std::string checked = checkedEntryName(galaxy, newName, Tr::tr("An export preset needs a name."));
        if (const ExportPreset* other = named(chart.exportPresets, checked); other && other != preset)
            throw Error(Tr::tr("There is already an export preset \"%1\".").arg(toQString(other->name)));
        placeAmong(chart.exportPresets, preset)->name = checked;
        return chartOutcome(galaxy, chart, Tr::tr("Rename Export Preset"),
                            Tr::tr("Renamed the export preset to \"%1\".").arg(toQString(checked)));
    });
}

Result<Outcome> removeExportPreset(const Galaxy& galaxy, std::string_view name)
{
    return attempt([&] {
        Chart chart = galaxy.chart();
        const ExportPreset* preset = findExportPreset(chart, name).value();
        const QString shownName = toQString(preset->name);
        if (!named(chart.exportPresets, name))
            throw Error(Tr::tr("The preset \"%1\" is ready-made, and cannot be removed.").arg(shownName));
        chart.exportPresets.erase(placeAmong(chart.exportPresets, preset));
        return chartOutcome(galaxy, chart, Tr::tr("Remove Export Preset"),
                            Tr::tr("Removed the export preset \"%1\".").arg(shownName));
    });
}

} // namespace starwright
