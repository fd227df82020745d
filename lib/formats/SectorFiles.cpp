#include "formats/SectorFiles.h"

#include "core/JsonWriter.h"
#include "formats/ExportedLanes.h"
#include "formats/StarBatch.h"
#include "formats/json/ChartJson.h"
#include "formats/json/GalaxyJson.h"
#include "formats/json/TravelJson.h"

#include <algorithm>

namespace starwright {
namespace {

/// None for the stars outside the grid.
using SectorKey = std::optional<GridCell>;
using RowsBySector = std::map<SectorKey, std::vector<Row>>;

/// Gives a name to the one file that a format writes.
class NamedFile : public ExportFiles {
public:
    NamedFile(ExportFiles& folder, QString name)
        : m_folder(folder)
        , m_name(std::move(name))
    {
    }

    void write(const QString&, const std::function<void(QIODevice&)>& content) override
    {
        m_folder.write(m_name, content);
    }
    QString stage(const QString&) override { return m_folder.stage(m_name); }

private:
    ExportFiles& m_folder;
    QString m_name;
};

/// A member of the index that is an array of objects, one a line.
class IndexList {
public:
    IndexList(QIODevice& out, const std::string& key)
        : m_out(out)
    {
        writeBytes(m_out, ",\"" + key + "\":[");
    }

    template <class Members>
    void add(Members members)
    {
        m_line.Clear();
        m_json.Reset(m_line);
        m_json.StartObject();
        members(m_json);
        m_json.EndObject();
        writeBytes(m_out, std::exchange(m_separator, ",\n"));
        writeBytes(m_out, {m_line.GetString(), m_line.GetSize()});
    }
    void close() { writeBytes(m_out, "\n]"); }

private:
    QIODevice& m_out;
    rapidjson::StringBuffer m_line;
    JsonWriter m_json{m_line};
    std::string_view m_separator = "\n";
};

SectorKey sectorOf(const Galaxy& galaxy, Row row)
{
    return galaxy.grid().cellAt(galaxy.position(row));
}

std::string fileNameOf(const Grid& grid, SectorKey sector, const ExportFormat& format)
{
    return (sector ? grid.quadrantText(*sector) + '_' + grid.sectorText(*sector) : "outside") + '.'
           + format.extensions.front().toStdString();
}

void writePoint(JsonWriter& json, const Vec3& point)
{
    json.StartArray();
    for (const double coordinate : {point.x, point.y, point.z})
        json.number(coordinate);
    json.EndArray();
}

void listSectors(const ExportJob& job, const ExportFormat& format, const RowsBySector& sectors, QIODevice& out)
{
    const Grid& grid = job.galaxy.grid();
    IndexList list(out, "sectors");
    for (const auto& [sector, rows] : sectors) {
        Box bounds;
        for (const Row row : rows)
            bounds.include(job.position(row));
        const auto name = sector ? grid.sectorNames.find(*sector) : grid.sectorNames.end();
        list.add([&](JsonWriter& json) {
            json.key("file").text(fileNameOf(grid, sector, format));
            json.key("address").text(grid.addressText(sector));
            json.key("name").text(name == grid.sectorNames.end() ? "" : name->second);
            json.key("stars").Int64(std::ssize(rows));
            writePoint(json.key("min"), bounds.min);
            writePoint(json.key("max"), bounds.max);
        });
    }
    list.close();
}

void listLanes(const ExportJob& job, const ExportFormat& format, QIODevice& out)
{
    const Galaxy& galaxy = job.galaxy;
    IndexList list(out, "lanes");
    forEachExportedLane(job, [&](const Lane& lane, Row from, Row to) {
        if (format.holdsLanes && sectorOf(galaxy, from) == sectorOf(galaxy, to))
            return;
        list.add([&](JsonWriter& json) {
            json.key("from").Int(int(galaxy.id(from)));
            json.key("to").Int(int(galaxy.id(to)));
            json.key("one_way").Bool(lane.way != Lane::Way::Both);
            json.key("wormhole").Bool(lane.kind == Lane::Kind::Wormhole);
            json.key("from_file").text(fileNameOf(galaxy.grid(), sectorOf(galaxy, from), format));
            json.key("to_file").text(fileNameOf(galaxy.grid(), sectorOf(galaxy, to), format));
        });
        job.progress.advance(0);
    });
    list.close();
}

} // namespace

void writeSectorFiles(const ExportJob& job, const ExportFormat& format)
{
    RowsBySector sectors;
    for (const Row row : job.rows)
        sectors[sectorOf(job.galaxy, row)].push_back(row);
    // A file would warn of what lies outside its sector, which the other files and the index do have.
    QStringList unheard;
    for (const auto& [sector, rows] : sectors) {
        NamedFile file(job.files, toQString(fileNameOf(job.galaxy.grid(), sector, format)));
        format.write(
            {job.galaxy, rows, StarSet::of(rows), job.fields, job.preset, job.placement, file, unheard, job.progress});
    }
    job.files.write(QStringLiteral("index.json"), [&](QIODevice& out) {
        writeBytes(out, '{' + jsonMembers([&](JsonWriter& json) {
                            json.key("format").text(sectorIndexFormat);
                            json.key("version").Int(galaxyJsonVersion);
                            writePlacement(json, job.placement);
                        }));
        listSectors(job, format, sectors, out);
        listLanes(job, format, out);
        writeBytes(out, ',' + jsonMembers([&](JsonWriter& json) { writeTravel(json, job); }) + "}\n");
    });
}

} // namespace starwright
