#include "store/TravelTables.h"

#include "core/Named.h"
#include "core/Text.h"
#include "model/TravelWords.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <array>

namespace starwright {
namespace {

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
    return {row.text(first), wordAt<Drive::Kind>(row, first + 1, driveKindWords),
            row.number(first + 2, 0, std::numeric_limits<double>::max()), row.integer(first + 3, 0, 1) == 1};
}

ChartTable::Cells cellsOf(const Drive& drive)
{
    return {drive.name, std::string(driveKindWords.at(std::size_t(drive.kind))), drive.rangeLy, drive.usesWormholes};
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
    const Drive* saved = findNamed(chart.drives, std::exchange(drive.name, {}));
    return saved ? *saved : drive;
}

/// `columns`, and then those of a journey's terms.
std::vector<std::string> withJourneyColumns(std::vector<std::string> columns)
{
    columns.insert(columns.end(), {"minimize TEXT NOT NULL DEFAULT 'jumps'", "avoid TEXT NOT NULL DEFAULT ''",
                                   "refuel_at TEXT NOT NULL DEFAULT ''", "refuel_every INTEGER NOT NULL DEFAULT 0",
                                   "drive_name TEXT NOT NULL DEFAULT ''", "drive_kind TEXT NOT NULL DEFAULT 'lanes'",
                                   "range_ly REAL NOT NULL DEFAULT 0", "uses_wormholes INTEGER NOT NULL DEFAULT 1"});
    return columns;
}

/// From those columns. It has no name and no stops.
Journey journeyAt(const Statement& row, int first)
{
    return {.drive = driveAt(row, first + 4),
            .objective = wordAt<Journey::Objective>(row, first, objectiveWords),
            .avoid = row.text(first + 1),
            .refuelAt = row.text(first + 2),
            .refuelEvery = int(row.integer(first + 3, 0, INT32_MAX))};
}

ChartTable::Cells withJourneyCells(ChartTable::Cells cells, const Journey& journey)
{
    cells.insert(cells.end(), {std::string(objectiveWords.at(std::size_t(journey.objective))), journey.avoid,
                               journey.refuelAt, std::int64_t{journey.refuelEvery}});
    std::ranges::move(cellsOf(journey.drive), std::back_inserter(cells));
    return cells;
}

void readRoute(const Statement& row, Chart& chart)
{
    Journey route = journeyAt(row, 2);
    route.name = row.text(0);
    route.stops = readStops(row.text(1));
    route.drive = withSavedValues(route.drive, chart);
    chart.routes.push_back(std::move(route));
}

void readRule(const Statement& row, Chart& chart)
{
    const auto bound = [&](int column) {
        return row.isNull(column) ? std::nullopt : std::optional(row.integer(column, 0));
    };
    DesignRule rule{.name = row.text(0),
                    .kind = wordAt<DesignRule::Kind>(row, 1, ruleKindWords),
                    .query = row.text(2),
                    .min = bound(3),
                    .max = bound(4),
                    .journey = journeyAt(row, 8),
                    .targets = row.text(5),
                    .jumps = int(row.integer(6, 0, INT32_MAX))};
    if (rule.kind == DesignRule::Kind::Route || rule.kind == DesignRule::Kind::NoRoute)
        rule.journey.stops = readStops(row.text(7));
    // The name of a drive that is gone stays, for the rule to be broken by it.
    if (const Drive saved = withSavedValues(rule.journey.drive, chart); !saved.name.empty())
        rule.journey.drive = saved;
    chart.rules.push_back(std::move(rule));
}

void writeRules(const Chart& chart, ChartTable::Rows& rows)
{
    for (const DesignRule& rule : chart.rules) {
        rows.push_back(
            withJourneyCells({rule.name, std::string(ruleKindWords.at(std::size_t(rule.kind))), rule.query, rule.min,
                              rule.max, rule.targets, std::int64_t{rule.jumps}, stopList(rule.journey.stops)},
                             rule.journey));
    }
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
            withJourneyColumns({"name TEXT NOT NULL", "stops TEXT NOT NULL"}),
            1,
            readRoute,
            [](const Chart& chart, ChartTable::Rows& rows) {
                for (const Journey& route : chart.routes)
                    rows.push_back(withJourneyCells({route.name, stopList(route.stops)}, route));
            }};
}

ChartTable ruleTable()
{
    return {"rules",
            ChartTable::Shape::List,
            withJourneyColumns({"name TEXT NOT NULL", "kind TEXT NOT NULL DEFAULT 'count'",
                                "query TEXT NOT NULL DEFAULT ''", "min_count INTEGER", "max_count INTEGER",
                                "targets TEXT NOT NULL DEFAULT ''", "jumps INTEGER NOT NULL DEFAULT 0",
                                "stops TEXT NOT NULL DEFAULT '[]'"}),
            1,
            readRule,
            writeRules};
}

} // namespace starwright
