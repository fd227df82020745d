#include "store/TravelTables.h"

#include "core/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <array>

namespace starwright {
namespace {

// In the order of their enums.
constexpr auto driveKinds = std::to_array<std::string_view>({"jump", "gravity", "lanes"});
constexpr auto objectives = std::to_array<std::string_view>({"jumps", "distance"});

template <class Enum>
Enum wordAt(const Statement& row, int column, std::span<const std::string_view> words)
{
    const std::string word = row.text(column);
    const auto found = std::ranges::find(words, word);
    if (found != words.end())
        return Enum(found - words.begin());
    QStringList known;
    for (const std::string_view other : words)
        known.append(toQString(other));
    throw Error(Tr::tr("\"%1\" is not one of: %2.").arg(toQString(word), known.join(u", ")));
}

/// From four columns.
Drive driveAt(const Statement& row, int first)
{
    return {row.text(first), wordAt<Drive::Kind>(row, first + 1, driveKinds),
            row.number(first + 2, 0, std::numeric_limits<double>::max()), row.integer(first + 3, 0, 1) == 1};
}

ChartTable::Cells cellsOf(const Drive& drive)
{
    return {drive.name, std::string(driveKinds.at(std::size_t(drive.kind))), drive.rangeLy, drive.usesWormholes};
}

std::vector<StarId> readStops(const std::string& json)
{
    std::vector<StarId> stops;
    for (const QJsonArray array = QJsonDocument::fromJson(QByteArray::fromStdString(json)).array();
         const auto stop : array)
        stops.push_back(StarId{stop.toInt()});
    if (stops.size() < 2 || std::ranges::min(stops) < IdRange().first)
        throw Error(Tr::tr("The stops of a route must be a JSON array of at least two star ids."));
    return stops;
}

std::string stopList(const std::vector<StarId>& stops)
{
    QJsonArray array;
    for (const StarId stop : stops)
        array.append(int(stop));
    return QJsonDocument(array).toJson(QJsonDocument::Compact).toStdString();
}

Drive withSavedValues(Drive drive, const Chart& chart)
{
    const std::string name = foldCase(std::exchange(drive.name, {}));
    const auto saved = std::ranges::find_if(chart.drives, [&](const Drive& one) { return foldsTo(one.name, name); });
    return saved == chart.drives.end() ? drive : *saved;
}

} // namespace

ChartTable driveTable()
{
    return {"drives",
            ChartTable::Shape::List,
            {"name TEXT NOT NULL", "kind TEXT NOT NULL DEFAULT 'jump'", "range_ly REAL NOT NULL DEFAULT 0",
             "uses_wormholes INTEGER NOT NULL DEFAULT 1"},
            1,
            [](const Statement& row, Chart& chart) { chart.drives.push_back(driveAt(row, 0)); },
            [](const Chart& chart, ChartTable::Rows& rows) {
                std::ranges::transform(chart.drives, std::back_inserter(rows), cellsOf);
            }};
}

ChartTable routeTable()
{
    return {"routes",
            ChartTable::Shape::List,
            {"name TEXT NOT NULL", "stops TEXT NOT NULL", "minimize TEXT NOT NULL DEFAULT 'jumps'",
             "avoid TEXT NOT NULL DEFAULT ''", "refuel_at TEXT NOT NULL DEFAULT ''",
             "refuel_every INTEGER NOT NULL DEFAULT 0", "drive_name TEXT NOT NULL DEFAULT ''",
             "drive_kind TEXT NOT NULL DEFAULT 'lanes'", "range_ly REAL NOT NULL DEFAULT 0",
             "uses_wormholes INTEGER NOT NULL DEFAULT 1"},
            1,
            [](const Statement& row, Chart& chart) {
                chart.routes.push_back({.name = row.text(0),
                                        .stops = readStops(row.text(1)),
                                        .drive = withSavedValues(driveAt(row, 6), chart),
                                        .objective = wordAt<Journey::Objective>(row, 2, objectives),
                                        .avoid = row.text(3),
                                        .refuelAt = row.text(4),
                                        .refuelEvery = int(row.integer(5, 0, INT32_MAX))});
            },
            [](const Chart& chart, ChartTable::Rows& rows) {
                for (const Journey& route : chart.routes) {
                    rows.push_back({route.name, stopList(route.stops),
                                    std::string(objectives.at(std::size_t(route.objective))), route.avoid,
                                    route.refuelAt, std::int64_t{route.refuelEvery}});
                    std::ranges::move(cellsOf(route.drive), std::back_inserter(rows.back()));
                }
            }};
}

} // namespace starwright
