#include "cli/ExportArguments.h"

#include "cli/TextTable.h"
#include "core/Text.h"
#include "formats/Formats.h"
#include "formats/LengthUnit.h"
#include "formats/Placement.h"
#include "ops/stars/Transform.h"
#include "query/Names.h"

namespace starwright::cli {

std::vector<Option> exportOptions()
{
    return {{"--format", "F", Tr::tr("By default, the path's extension decides.")},
            {"--where", "EXPR", Tr::tr("Which stars, as a query. By default, all.")},
            {"--fields", "A,B", Tr::tr("Which fields follow the id. By default, all.")},
            {"--axes", "AXES", Tr::tr("Which way the axes point. By default, as the format has them.")},
            {"--unit", "U", Tr::tr("The unit of positions: %1.").arg(lengthUnitSymbols())},
            {"--scale", "K", Tr::tr("Multiplies every position.")},
            {"--origin", "X,Y,Z|STAR", Tr::tr("What becomes 0,0,0: a point in light years, or where a star is.")},
            Option::flag("--per-sector", Tr::tr("Write a folder, with a file for each sector and an index.")),
            Option::flag("--include-private", Tr::tr("Write the notes and the private fields too.")),
            {"--set", "KEY=VALUE", Tr::tr("A setting of the format."), Option::Takes::OneEachTime}};
}

ExportPreset withExportOptions(ExportPreset preset, const Arguments& arguments)
{
    if (arguments.has("--format") && !foldsTo(arguments.text("--format"), preset.format))
        preset.settings.clear();
    for (const auto& [option, text] : {std::pair{"--format", &preset.format},
                                       {"--where", &preset.where},
                                       {"--axes", &preset.axes},
                                       {"--unit", &preset.unit}}) {
        if (arguments.has(option))
            *text = arguments.text(option);
    }
    if (arguments.has("--fields"))
        preset.fields = arguments.list("--fields");
    preset.scale = arguments.number("--scale", Placement::leastScale, Placement::greatestScale).value_or(preset.scale);
    if (const Result<Vec3> origin = parseOffset(arguments.text("--origin")))
        preset.originLy = origin.value();
    preset.isPerSector |= arguments.has("--per-sector");
    preset.includesPrivate |= arguments.has("--include-private");
    for (const auto& [key, value] : arguments.pairs("--set"))
        preset.settings[key] = value;
    return preset;
}

bool hasStarOrigin(const Arguments& arguments)
{
    return arguments.has("--origin") && !parseOffset(arguments.text("--origin"));
}

ExportPreset withStarOrigin(ExportPreset preset, const Arguments& arguments, const Galaxy& galaxy)
{
    if (hasStarOrigin(arguments))
        preset.originLy = galaxy.position(findStar(galaxy, arguments.text("--origin")).value());
    return preset;
}

QString exportChoices()
{
    QList<QStringList> formats;
    for (const ExportFormat& format : exportFormats()) {
        formats.append({{}, toQString(format.id), format.label});
        for (const ExportSetting& setting : format.settings)
            formats.append(
                {{},
                 {},
                 Tr::tr("  --set %1: %2").arg(toQString(setting.key + '=' + setting.defaultValue), setting.help)});
    }
    QList<QStringList> axes;
    for (const AxisConvention& convention : axisConventions())
        axes.append({{}, toQString(convention.id), convention.label});
    return Tr::tr("Formats:\n%1\nAxes:\n%2").arg(textTable(formats), textTable(axes));
}

} // namespace starwright::cli
