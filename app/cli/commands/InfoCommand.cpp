#include "cli/GalaxyArguments.h"
#include "cli/JsonOutput.h"
#include "cli/TextTable.h"
#include "cli/commands/Commands.h"
#include "core/Text.h"
#include "model/FieldRules.h"

namespace starwright::cli {
namespace {

using namespace Qt::StringLiterals;

QJsonValue jsonOf(const Value& value)
{
    return std::visit(
        []<class T>(const T& typed) {
            if constexpr (std::is_same_v<T, std::string>)
                return QJsonValue(toQString(typed));
            else
                return QJsonValue(std::conditional_t<std::is_same_v<T, bool>, bool, double>(typed));
        },
        value);
}

QJsonValue jsonOf(std::optional<double> number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonObject jsonOf(const CustomField& field)
{

    const Value defaultValue = field.infoAt(Field::FirstCustom).defaultValue;
    return {{u"name"_s, toQString(field.name)},
            {u"type"_s, toQString(describeFieldType(field.type).name)},
            {u"min"_s, jsonOf(field.min)},
            {u"max"_s, jsonOf(field.max)},
            {u"choices"_s, arrayOf(field.choices, toQString)},
            {u"default"_s, field.type == FieldType::Star ? QJsonValue() : jsonOf(defaultValue)},
            {u"private"_s, field.isPrivate},
            {u"help"_s, toQString(field.help)}};
}

QJsonObject jsonOf(const Faction& faction)
{
    return {{u"name"_s, toQString(faction.name)},
            {u"color"_s, toQString(faction.color)},
            {u"capital"_s, faction.capital ? QJsonValue(int(*faction.capital)) : QJsonValue()},
            {u"name_style"_s, toQString(faction.nameStyle)},
            {u"weight"_s, faction.weight},
            {u"reach_ly"_s, jsonOf(faction.reachLy)}};
}

QJsonObject jsonOf(const SavedFilter& filter)
{
    return {{u"name"_s, toQString(filter.name)}, {u"query"_s, toQString(filter.query)}};
}

template <class Item>
QJsonArray jsonOf(const std::vector<Item>& items)
{
    return arrayOf(items, [](const Item& item) { return jsonOf(item); });
}

QByteArray asJson(const GalaxySummary& summary)
{
    const Grid& grid = summary.chart.grid;
    QJsonObject recipe;
    for (const auto& [key, value] : summary.recipe)
        recipe.insert(toQString(key), toQString(value));
    const QJsonObject json{
        {u"format_version"_s, summary.formatVersion},
        {u"identity"_s, summary.identity.toString(QUuid::WithoutBraces)},
        {u"revision"_s, summary.revision.toString(QUuid::WithoutBraces)},
        {u"stars"_s, qint64(summary.stars)},
        {u"stars_with_station"_s, qint64(summary.starsWithStation)},
        {u"lanes"_s, qint64(summary.lanes)},
        {u"grid"_s, QJsonObject{{u"center"_s, QJsonArray{grid.center.x, grid.center.y}},
                                {u"size"_s, grid.sizeLy},
                                {u"quadrants_per_side"_s, grid.quadrantsPerSide},
                                {u"sectors_per_side"_s, grid.sectorsPerSide}}},
        {u"recipe"_s, recipe},
        {u"fields"_s, jsonOf(summary.chart.customFields)},
        {u"factions"_s, jsonOf(summary.chart.factions)},
        {u"filters"_s, jsonOf(summary.chart.savedFilters)},
    };
    return QJsonDocument(json).toJson();
}

QString asText(const GalaxySummary& summary)
{
    const Grid& grid = summary.chart.grid;
    const auto length = [](double ly) { return toQString(formatValue(ly)); };
    QList<QStringList> rows{
        {Tr::tr("Stars"), displayCount(summary.stars)},
        {Tr::tr("With a station"), displayCount(summary.starsWithStation)},
        {Tr::tr("Lanes"), displayCount(summary.lanes)},
        {Tr::tr("Grid"), Tr::tr("%1 ly a side, centred on (%2, %3)")
                             .arg(length(grid.sizeLy), length(grid.center.x), length(grid.center.y))},
        {Tr::tr("Quadrants"),
         Tr::tr("%1 by %1, each of %2 by %2 sectors").arg(grid.quadrantsPerSide).arg(grid.sectorsPerSide)},
        {Tr::tr("Identity"), summary.identity.toString(QUuid::WithoutBraces)},
        {Tr::tr("Revision"), summary.revision.toString(QUuid::WithoutBraces)},
        {Tr::tr("Format"), QString::number(summary.formatVersion)},
    };
    QString heading = Tr::tr("Recipe");
    for (const auto& [key, value] : summary.recipe)
        rows.append({std::exchange(heading, {}), toQString(key) + u'=' + toQString(value)});
    heading = Tr::tr("Fields");
    for (const CustomField& field : summary.chart.customFields) {
        const QString type = toQString(describeFieldType(field.type).name);
        rows.append({std::exchange(heading, {}), Tr::tr("%1 (%2)").arg(toQString(field.name), type)});
    }
    heading = Tr::tr("Factions");
    for (const Faction& faction : summary.chart.factions)
        rows.append({std::exchange(heading, {}), toQString(faction.name)});
    heading = Tr::tr("Filters");
    for (const auto& [name, query] : summary.chart.savedFilters)
        rows.append({std::exchange(heading, {}), Tr::tr("%1: %2").arg(toQString(name), toQString(query).simplified())});
    heading = Tr::tr("Drives");
    for (const Drive& drive : summary.chart.drives)
        rows.append({std::exchange(heading, {}), toQString(drive.name)});
    heading = Tr::tr("Routes");
    for (const Journey& route : summary.chart.routes)
        rows.append({std::exchange(heading, {}), toQString(route.name)});
    return textTable(rows);
}

ExitCode run(const Arguments& arguments, Console& console)
{
    const GalaxySummary summary = readSummary(arguments.path("FILE")).value();
    if (arguments.has("--json"))
        console.print(asJson(summary).toStdString());
    else
        console.printText(asText(summary));
    return ExitCode::Done;
}

} // namespace

Command infoCommand()
{
    return {"info",
            Tr::tr("Print a galaxy's totals, grid, recipe, fields, factions and filters."),
            {fileOption(), Option::flag("--json", Tr::tr("Print JSON."))},
            run};
}

} // namespace starwright::cli
