#include "formats/engines/GameDatabase.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "formats/ExportedLanes.h"
#include "generate/Systems.h"
#include "model/BodyWords.h"
#include "model/FieldValues.h"
#include "model/SystemPhysics.h"
#include "store/SqlText.h"
#include "store/Statement.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr std::size_t starsPerBatch = 256;

/// A file that fails is thrown away whole, so it needs no journal.
constexpr auto fixedTables = R"(
PRAGMA journal_mode = OFF;
PRAGMA application_id = 0x53747278; -- "Strx"
PRAGMA user_version = 1;
BEGIN;
CREATE TABLE about (unit TEXT, scale REAL, handedness TEXT, up TEXT, origin_x_ly REAL, origin_y_ly REAL,
    origin_z_ly REAL);
CREATE VIRTUAL TABLE star_index USING rtree(id, min_x, max_x, min_y, max_y, min_z, max_z);
CREATE TABLE bodies (star_id INTEGER REFERENCES stars, id INTEGER, parent INTEGER, kind TEXT, name TEXT,
    mass_solar REAL, radius_km REAL, luminosity_solar REAL, temperature_k INTEGER, surface TEXT, habitable INTEGER,
    semi_major_axis_au REAL, period_days REAL, eccentricity REAL, inclination_deg REAL, ascending_node_deg REAL,
    periapsis_argument_deg REAL, mean_anomaly_deg REAL, PRIMARY KEY (star_id, id)) WITHOUT ROWID;
CREATE TABLE stations (star_id INTEGER REFERENCES stars, body_id INTEGER, name TEXT, kind TEXT, owner TEXT,
    PRIMARY KEY (star_id, body_id)) WITHOUT ROWID;
CREATE TABLE station_services (star_id INTEGER, body_id INTEGER, service TEXT,
    PRIMARY KEY (star_id, body_id, service), FOREIGN KEY (star_id, body_id) REFERENCES stations) WITHOUT ROWID;
CREATE TABLE lanes (from_id INTEGER REFERENCES stars, to_id INTEGER REFERENCES stars, one_way INTEGER,
    wormhole INTEGER, length REAL, PRIMARY KEY (from_id, to_id)) WITHOUT ROWID;
CREATE TABLE factions (name TEXT PRIMARY KEY, color TEXT, capital_id INTEGER REFERENCES stars);
)";

std::string insertSql(const std::string& table, std::size_t columns)
{
    return "INSERT OR IGNORE INTO " + table + " VALUES (" + commaList({columns, "?"}) + ')';
}

std::string columnSql(const FieldInfo& info)
{
    if (info.type == FieldType::Star)
        return sqlName(info.name) + " INTEGER REFERENCES stars";
    const bool isText = info.isTextual() || info.type == FieldType::Choice;
    return sqlName(info.name) + (isText ? " TEXT" : info.type == FieldType::Number ? " REAL" : " INTEGER");
}

std::optional<Value> cellOf(const ExportJob& job, Row row, Field field)
{
    if (field == Field::X || field == Field::Y || field == Field::Z)
        return job.position(row)[int(field) - int(Field::X)];
    Value value = fieldValue(job.galaxy, row, field);
    if (job.galaxy.fields()[field].type == FieldType::Star && value == Value(noStar))
        return std::nullopt;
    return value;
}

/// The tables that have rows for each star.
class StarTables {
public:
    StarTables(const Database& database, const ExportJob& job, std::span<const Field> fields)
        : m_job(job)
        , m_fields(fields)
        , m_cells(fields.size())
        , m_star(database, insertSql("stars", fields.size() + 1))
        , m_box(database, "INSERT INTO star_index VALUES (?1, ?2, ?2, ?3, ?3, ?4, ?4)")
        , m_body(database, "INSERT INTO bodies VALUES (?, ?, nullif(?, -1), " + commaList({15, "?"}) + ')')
        , m_station(database, insertSql("stations", 5))
        , m_service(database, insertSql("station_services", 3))
    {
    }

    void add(Row row, const StarSystem& system)
    {
        const StarId id = m_job.galaxy.id(row);
        m_star.with(id);
        for (std::size_t index = 0; index < m_fields.size(); ++index) {
            m_cells[index] = cellOf(m_job, row, m_fields[index]);
            m_star.bindCell(int(index) + 2, m_cells[index]);
        }
        m_star.run();
        const Vec3 position = m_job.position(row);
        m_box.with(id, position.x, position.y, position.z).run();
        for (const Body& body : system.bodies)
            addBody(id, body, temperatureK(system, body));
    }

private:
    void addBody(StarId star, const Body& body, double kelvin)
    {
        const Orbit& orbit = body.orbit;
        m_body
            .with(star, int(body.id), body.parent ? int(*body.parent) : -1, bodyKindNames.at(std::size_t(body.kind)),
                  body.name, body.massSolar, body.radiusKm, body.luminositySolar, std::round(kelvin),
                  surfaceNames.at(std::size_t(body.surface)), int(body.isHabitable), orbit.semiMajorAxisAu,
                  orbit.periodDays, orbit.eccentricity, orbit.inclinationDeg, orbit.ascendingNodeDeg,
                  orbit.periapsisArgumentDeg, orbit.meanAnomalyDeg)
            .run();
        if (body.kind != BodyKind::Station)
            return;
        m_station.with(star, int(body.id), body.name, body.station.kind, body.station.owner).run();
        for (const std::string& service : body.station.services)
            m_service.with(star, int(body.id), service).run();
    }

    const ExportJob& m_job;
    std::span<const Field> m_fields;
    std::vector<std::optional<Value>> m_cells; ///< They outlive the statement's run.
    Statement m_star;
    Statement m_box;
    Statement m_body;
    Statement m_station;
    Statement m_service;
};

void writeStars(const Database& database, const ExportJob& job)
{
    std::vector<Field> fields(job.fields.begin(), job.fields.end());
    std::erase(fields, Field::Id);
    std::vector<std::string> columns{"id INTEGER PRIMARY KEY"};
    for (const Field field : fields)
        columns.push_back(columnSql(job.galaxy.fields()[field]));
    database.execute("CREATE TABLE stars (" + commaList(columns) + ')');

    StarTables tables(database, job, fields);
    job.progress.begin(Tr::tr("Writing stars"), std::ssize(job.rows));
    parallelInOrder((job.rows.size() + starsPerBatch - 1) / starsPerBatch, [&](std::size_t batch) {
        const std::span<const Row> rest = job.rows.subspan(batch * starsPerBatch);
        std::vector<StarSystem> systems;
        for (const Row row : rest.first(std::min(rest.size(), starsPerBatch)))
            systems.push_back(systemOf(job.galaxy, row));
        return [&, rest, systems = std::move(systems)] {
            for (std::size_t index = 0; index < systems.size(); ++index)
                tables.add(rest[index], systems[index]);
            job.progress.advance(std::ssize(systems));
        };
    });
}

/// One row for each way that can be travelled, so that a star's neighbours are one lookup.
void writeLanes(const Database& database, const ExportJob& job)
{
    Statement insert(database, insertSql("lanes", 5));
    forEachExportedLane(job, [&](const Lane& lane, Row first, Row second) {
        const double length = job.placement.length(distance(job.galaxy.position(first), job.galaxy.position(second)));
        for (const auto& [from, to] : {std::pair(lane.first, lane.second), std::pair(lane.second, lane.first)}) {
            if (lane.leadsFrom(from))
                insert.with(from, to, int(lane.way != Lane::Way::Both), int(lane.kind == Lane::Kind::Wormhole), length)
                    .run();
        }
        job.progress.advance(0);
    });
}

void writeFactions(const Database& database, const ExportJob& job)
{
    Statement insert(database, "INSERT INTO factions VALUES (?, ?, nullif(?, 0))");
    for (const Faction& faction : job.galaxy.chart().factions) {
        const std::optional<Row> capital = faction.capital ? job.galaxy.rowOf(*faction.capital) : std::nullopt;
        const bool isExported = capital && job.stars.contains(*capital);
        insert.with(faction.name, faction.color, isExported ? job.galaxy.id(*capital) : StarId{noStar}).run();
    }
}

} // namespace

void writeGameDatabase(const ExportJob& job)
{
    const Database database = Database::create(job.files.stage({}));
    database.execute(fixedTables);
    const Placement& placement = job.placement;
    Statement(database, insertSql("about", 7))
        .with(placement.unit(), placement.scale(), placement.axes().handedness, placement.axes().up,
              placement.originLy().x, placement.originLy().y, placement.originLy().z)
        .run();
    writeStars(database, job);
    writeLanes(database, job);
    writeFactions(database, job);
    database.execute("COMMIT");
}

bool isGameDatabaseOpening(const QByteArray& opening)
{
    constexpr qsizetype applicationIdOffset = 68;
    return opening.startsWith("SQLite format 3") && opening.mid(applicationIdOffset, 4) == "Strx";
}

} // namespace starwright
