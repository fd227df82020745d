#include "formats/json/TravelJson.h"

#include "core/JsonWriter.h"
#include "formats/json/ChartJson.h"
#include "model/TravelWords.h"
#include "query/Interpreter.h"
#include "query/Journeys.h"
#include "query/Mention.h"
#include "query/Query.h"
#include "query/StarMentions.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

constexpr double maxQueryBytes = 10'000'000;

void writeDrive(JsonWriter& json, const Drive& drive)
{
    json.StartObject();
    json.key("name").text(drive.name);
    json.key("kind").text(driveKindWord(drive.kind));
    json.key("range_ly").number(drive.rangeLy);
    json.key("uses_wormholes").Bool(drive.usesWormholes);
    json.EndObject();
}

Drive readDrive(const JsonNode& node)
{
    const std::optional<Drive::Kind> kind = driveKindNamed(node["kind"].text());
    if (!kind)
        node["kind"].fail(Tr::tr("A drive's kind is jump, gravity or lanes."));
    Drive drive{node["name"].text(), *kind, node["range_ly"].number(0, std::numeric_limits<double>::max()),
                node["uses_wormholes"].boolean()};
    node.require(checkDrive(drive));
    return drive;
}

/// Writes the routes that keep within an export.
class RouteWriter {
public:
    RouteWriter(JsonWriter& json, const ExportJob& job)
        : m_json(json)
        , m_job(job)
        , m_chart(job.galaxy.chart())
    {
    }

    void write()
    {
        std::vector<std::pair<const Journey*, Route>> routes;
        for (const Journey& journey : m_chart.routes) {
            if (std::optional<Route> way = wayWithinExport(journey)) {
                routes.emplace_back(&journey, std::move(*way));
                continue;
            }
            m_absentees.push_back(Mention::ofRoute(journey.name));
            m_job.warnings.append(Tr::tr("The route \"%1\" passes stars outside the export, and was left out.")
                                      .arg(toQString(journey.name)));
        }
        for (const FieldInfo& info : m_job.galaxy.fields()) {
            if (std::ranges::count(m_job.fields, info.field) == 0)
                m_absentees.push_back(Mention::ofField(info.name));
        }
        m_json.key("routes").StartArray();
        for (const auto& [journey, way] : routes)
            writeRoute(*journey, way);
        m_json.EndArray();
        m_json.key("filters").StartArray();
        for (const SavedFilter* filter : m_usedFilters) {
            m_json.StartObject();
            m_json.key("name").text(filter->name);
            m_json.key("query").text(filter->query);
            m_json.EndObject();
        }
        m_json.EndArray();
    }

private:
    std::optional<Route> wayWithinExport(const Journey& journey) const
    {
        const auto isExported = [&](std::optional<Row> row) { return row && m_job.stars.contains(*row); };
        if (!std::ranges::all_of(journey.stops, isExported, [&](StarId stop) { return m_job.galaxy.rowOf(stop); }))
            return std::nullopt;
        const Result<Route> way = routeOf(m_job.galaxy, journey, m_job.progress);
        m_job.progress.advance(0);
        if (!way) {
            m_job.warnings.append(Tr::tr("The route \"%1\" was exported without a way. %2")
                                      .arg(toQString(journey.name), way.error().message()));
        }
        if (!way || !way->isFound)
            return Route();
        return std::ranges::all_of(way->stars, isExported) ? std::optional(way.value()) : std::nullopt;
    }

    /// Whether all that `query` names is exported. `filters` gains the saved filters that it uses, at any depth.
    bool keepsWithinExport(const std::string& query, std::set<const SavedFilter*>& filters) const
    {
        if (findFault(m_job.galaxy, query, true) || !(starsMentioned(query, m_job.galaxy) - m_job.stars).isEmpty()
            || std::ranges::any_of(m_absentees, [&](const Mention& absentee) { return absentee.isIn(query); }))
            return false;
        return std::ranges::all_of(m_chart.savedFilters, [&](const SavedFilter& filter) {
            return !Mention::ofFilter(filter.name).isIn(query) || !filters.insert(&filter).second
                   || keepsWithinExport(filter.query, filters);
        });
    }

    void writeQuery(std::string_view key, const std::string& query, const Journey& journey)
    {
        if (std::set<const SavedFilter*> filters; keepsWithinExport(query, filters)) {
            m_usedFilters.merge(filters);
            m_json.key(key).text(query);
            return;
        }
        m_json.key(key).Null();
        m_job.warnings.append(
            Tr::tr("A query of the route \"%1\" was left out, since it uses a field or a star that is not exported.")
                .arg(toQString(journey.name)));
    }

    void writeIds(std::string_view key, std::span<const StarId> ids)
    {
        m_json.key(key).StartArray();
        for (const StarId id : ids)
            m_json.Int(int(id));
        m_json.EndArray();
    }

    void writeRoute(const Journey& journey, const Route& way)
    {
        m_json.StartObject();
        m_json.key("name").text(journey.name);
        writeIds("stops", journey.stops);
        writeDrive(m_json.key("drive"), journey.drive);
        m_json.key("minimize").text(objectiveWords.at(std::size_t(journey.objective)));
        writeQuery("avoid", journey.avoid, journey);
        writeQuery("refuel_at", journey.refuelAt, journey);
        m_json.key("refuel_every").Int(journey.refuelEvery);
        writeIds("way", m_job.galaxy.ids(way.stars));
        m_json.key("distance_ly").number(way.distanceLy);
        m_json.EndObject();
    }

    JsonWriter& m_json;
    const ExportJob& m_job;
    const Chart& m_chart;
    std::vector<Mention> m_absentees;           ///< The fields and routes that the export lacks.
    std::set<const SavedFilter*> m_usedFilters; ///< Their addresses put them in the chart's order.
};

Journey readRoute(const JsonNode& node, const Galaxy& stars, const Chart& chart, QStringList& warnings)
{
    Journey route{.name = node["name"].text(),
                  .drive = readDrive(node["drive"]),
                  .objective = Journey::Objective(node["minimize"].word(objectiveWords))};
    for (const JsonNode& stop : node["stops"].items())
        route.stops.push_back(existingStar(stop, stars));
    if (std::ranges::count(chart.drives, route.drive) == 0)
        route.drive.name.clear();
    const JsonNode* avoid = node.find("avoid");
    const JsonNode* refuelAt = node.find("refuel_at");
    if (avoid)
        route.avoid = avoid->text(maxQueryBytes);
    if (refuelAt) {
        route.refuelAt = refuelAt->text(maxQueryBytes);
        route.refuelEvery = node["refuel_every"].integer(0, std::numeric_limits<int>::max());
    }
    if (!avoid || !refuelAt) {
        warnings.append(Tr::tr("The export left out a query of the route \"%1\", which may now take another way.")
                            .arg(toQString(route.name)));
    }
    return route;
}

} // namespace

void writeTravel(JsonWriter& json, const ExportJob& job)
{
    json.key("drives").StartArray();
    for (const Drive& drive : job.galaxy.chart().drives)
        writeDrive(json, drive);
    json.EndArray();
    RouteWriter(json, job).write();
}

void readTravel(const JsonNode& root, const Galaxy& stars, Chart& chart, QStringList& warnings)
{
    for (const JsonNode& entry : namedEntries(root, "drives")) {
        if (!findSavedDrive(chart, entry["name"].text()))
            chart.drives.push_back(readDrive(entry));
    }
    for (const JsonNode& entry : namedEntries(root, "routes")) {
        if (!findSavedRoute(chart, entry["name"].text()))
            chart.routes.push_back(readRoute(entry, stars, chart, warnings));
    }
    for (const JsonNode& entry : namedEntries(root, "filters")) {
        if (!findSavedFilter(chart, entry["name"].text()))
            chart.savedFilters.push_back({entry["name"].text(), entry["query"].text(maxQueryBytes)});
    }
}

void checkTravel(const JsonNode& root, const Galaxy& galaxy)
{
    for (const JsonNode& entry : namedEntries(root, "filters"))
        entry["query"].require(Query::parse(entry["query"].content, galaxy.chart()));
    for (const JsonNode& entry : namedEntries(root, "routes")) {
        const std::string name = entry["name"].text();
        entry.require(checkJourney(galaxy, *findSavedRoute(galaxy.chart(), name).value()));
        entry.require(Query::parse(routeTerm(name), galaxy.chart())); // This finds a route that leads back to itself.
    }
}

} // namespace starwright
