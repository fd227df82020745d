#include "formats/json/GalaxyJson.h"

#include "core/JsonWriter.h"
#include "formats/ExportedLanes.h"
#include "formats/StarBatch.h"
#include "formats/json/ChartJson.h"
#include "formats/json/JsonStars.h"
#include "formats/json/SystemJson.h"
#include "formats/json/TravelJson.h"
#include "generate/Systems.h"
#include "model/Tags.h"

#include <algorithm>
#include <array>

namespace starwright {
namespace {

/// A star with its system is about 2 kB, so a batch stays in the cache, and its memory is used again.
constexpr std::size_t starsPerBatch = 128;

void writeFields(JsonWriter& json, const StarBatch& batch, qsizetype index)
{
    std::string literal;
    for (const FieldCells& cells : batch.fields) {
        json.key(cells.info->name);
        if (cells.info->type == FieldType::Tags) {
            json.StartArray();
            for (const std::string_view tag : splitTags(cells.text(index)))
                json.text(tag);
            json.EndArray();
        } else if (cells.isNoStar(index)) {
            json.Null();
        } else if (cells.isText()) {
            json.text(cells.text(index));
        } else {
            literal.clear();
            cells.appendLiteral(literal, index);
            json.literal(literal);
        }
    }
}

std::string starLines(const ExportJob& job, const StarBatch& batch)
{
    const StarTable& table = job.galaxy.table();
    const bool hasBodies = job.setting(std::string(bodiesKey)) == "true";
    const bool hasCounts = std::ranges::all_of(std::array{Field::Planets, Field::Habitable, Field::Stations},
                                               [&](Field count) { return std::ranges::count(job.fields, count) > 0; });
    std::string out;
    rapidjson::StringBuffer line;
    JsonWriter json(line);
    for (qsizetype index = 0; index < std::ssize(batch.rows); ++index) {
        line.Clear();
        json.Reset(line);
        json.StartObject();
        writeFields(json, batch, index);
        const Row row = batch.rows[index];
        // Without bodies, a seed promises that it and the counts give the system.
        if (hasBodies || (hasCounts && table.text(Field::System, row).empty()))
            json.key(systemSeedKey).text(std::to_string(table.typed<std::int64_t>(Field::SystemSeed)[row]));
        if (hasBodies)
            writeBodies(json, systemOf(job.galaxy, row));
        json.EndObject();
        out += batch.isFirst && index == 0 ? "\n" : ",\n";
        out.append(line.GetString(), line.GetSize());
    }
    return out;
}

/// One a line.
void writeLanes(const ExportJob& job, QIODevice& out)
{
    constexpr std::size_t bytesPerWrite = 1 << 18;
    std::string text;
    bool isFirst = true;
    forEachExportedLane(job, [&](const Lane& lane, Row from, Row to) {
        text.append(std::exchange(isFirst, false) ? "\n" : ",\n")
            .append(R"({"from":)")
            .append(std::to_string(int(job.galaxy.id(from))))
            .append(R"(,"to":)")
            .append(std::to_string(int(job.galaxy.id(to))))
            .append(R"(,"one_way":)")
            .append(lane.way == Lane::Way::Both ? "false" : "true")
            .append(R"(,"wormhole":)")
            .append(lane.kind == Lane::Kind::Wormhole ? "true}" : "false}");
        if (text.size() >= bytesPerWrite) {
            writeBytes(out, text);
            text.clear();
            job.progress.advance(0);
        }
    });
    writeBytes(out, isFirst ? text : text + '\n');
}

} // namespace

void writeGalaxyJson(const ExportJob& job)
{
    const std::string opening = jsonMembers([&](JsonWriter& json) {
        json.key("format").text(galaxyJsonFormat);
        json.key("version").Int(galaxyJsonVersion);
        writePlacement(json, job.placement);
        writeGrid(json, job.galaxy.grid());
        writeFieldDefinitions(json, job);
    });
    const std::string factions = jsonMembers([&](JsonWriter& json) { writeFactions(json, job); });
    const std::string travel = jsonMembers([&](JsonWriter& json) { writeTravel(json, job); });
    job.files.write({}, [&](QIODevice& out) {
        writeBytes(out, '{' + opening + ",\"stars\":[");
        writeInBatches(job, out, starsPerBatch, [&](const StarBatch& batch) { return starLines(job, batch); });
        writeBytes(out, "\n]," + factions + ',' + travel + ",\"lanes\":[");
        writeLanes(job, out);
        writeBytes(out, "]}\n");
    });
}

std::vector<ExportSetting> galaxyJsonSettings()
{
    return {{.key = std::string(bodiesKey),
             .label = Tr::tr("Planets, moons and stations"),
             .help = Tr::tr("Writes every body of each star's system. Without them the file is about a seventh of the "
                            "size."),
             .type = FieldType::Boolean,
             .defaultValue = "true"}};
}

} // namespace starwright
