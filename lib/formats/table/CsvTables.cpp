#include "formats/table/CsvTables.h"

#include "core/Text.h"
#include "formats/ByteOrderMark.h"
#include "formats/ExportedLanes.h"
#include "formats/StarBatch.h"
#include "formats/table/BodyColumns.h"
#include "formats/table/CsvWriter.h"
#include "formats/table/RecordColumn.h"
#include "formats/table/SheetMark.h"
#include "generate/Systems.h"
#include "model/BodyWords.h"

#include <QFile>
#include <QStringDecoder>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

/// A star has some ten bodies, so a batch stays in the cache.
constexpr std::size_t systemsPerBatch = 256;

ExportSetting spreadsheetSetting(const QString& help)
{
    return {"spreadsheet", Tr::tr("For a spreadsheet"), help, FieldType::Boolean, "true"};
}

CsvText textFormOf(const ExportJob& job)
{
    return job.setting("spreadsheet") == "true" ? CsvText::Guarded : CsvText::Bare;
}

const char* flagText(bool flag)
{
    return flag ? "true" : "false";
}

/// A field that has none of `headings` is headed by its name.
std::string starHeadings(const ExportJob& job, const std::map<Field, std::string>& headings)
{
    const CsvText form = textFormOf(job);
    std::string header;
    for (const Field field : job.fields) {
        header += header.empty() ? "" : ",";
        appendTextCell(header, headings.contains(field) ? headings.at(field) : job.galaxy.fields()[field].name, form);
    }
    return header;
}

void writeStars(const ExportJob& job, const QString& name, const std::string& header,
                const RecordColumn* records = nullptr)
{
    const CsvText form = textFormOf(job);
    job.files.write(name, [&](QIODevice& out) {
        writeBytes(out, header + '\n');
        writeInBatches(job, out, blockRows, [&](const StarBatch& batch) { return csvLines(batch, form, records); });
    });
}

void writeStarSheet(const ExportJob& job)
{
    if (textFormOf(job) == CsvText::Bare)
        return writeStars(job, {}, starHeadings(job, {}));
    const RecordColumn records(job.galaxy, job.fields);
    // Without a byte order mark Excel reads a file in the system's legacy encoding, and saves it so.
    const std::string header = std::string(byteOrderMark)
                               + starHeadings(job, {{Field::Id, markedIdHeading(job.galaxy, job.preset)}}) + ','
                               + records.heading();
    writeStars(job, {}, header, &records);
}

void writeLanes(const ExportJob& job, QIODevice& out)
{
    writeBytes(out, "from,to,one_way,wormhole\n");
    std::string line;
    forEachExportedLane(job, [&](const Lane& lane, Row from, Row to) {
        line = std::to_string(int(job.galaxy.id(from)));
        (line += ',') += std::to_string(int(job.galaxy.id(to)));
        (line += ',') += flagText(lane.way != Lane::Way::Both);
        (line += ',') += flagText(lane.kind == Lane::Kind::Wormhole);
        writeBytes(out, line += '\n');
        job.progress.advance(0);
    });
}

std::string bodyHeader()
{
    std::string header;
    for (const std::string_view heading : bodyHeadings())
        header.append(header.empty() ? "" : ",").append(heading);
    return header + '\n';
}

void appendIds(std::string& out, StarId star, const Body& body)
{
    out += std::to_string(int(star));
    (out += ',') += std::to_string(int(body.id));
    (out += ',') += body.parent ? std::to_string(int(*body.parent)) : "";
}

void appendBody(std::string& out, const Body& body, CsvText form)
{
    (out += ',') += bodyKindNames.at(std::size_t(body.kind));
    appendTextCell(out += ',', body.name, form);
    for (const auto& column : bodySizeColumns)
        appendNumber(out += ',', body.*column.value);
    (out += ',') += surfaceNames.at(std::size_t(body.surface));
    (out += ',') += flagText(body.isHabitable);
    for (const auto& column : bodyOrbitColumns)
        appendNumber(out += ',', body.orbit.*column.value);
}

void appendStation(std::string& out, const Body& body, CsvText form)
{
    std::string services;
    for (const std::string& service : body.station.services)
        services.append(services.empty() ? "" : ", ").append(service);
    for (const std::string& text : {body.name, body.station.kind, body.station.owner, services})
        appendTextCell(out += ',', text, form);
}

/// Writes a line for each body of the stars, or for each station.
void writeBodies(const ExportJob& job, QIODevice& out, bool onlyStations)
{
    const Galaxy& galaxy = job.galaxy;
    const CsvText form = textFormOf(job);
    writeBytes(out, onlyStations ? "star_id,body_id,parent_id,name,kind,owner,services\n" : bodyHeader());
    writeInBatches(galaxy, job.rows, std::array{Field::Stations}, out, job.progress, systemsPerBatch,
                   [&](const StarBatch& batch) {
                       std::string lines;
                       for (qsizetype index = 0; const Row row : batch.rows) {
                           if (onlyStations && batch.fields.front().numbers[index++] == 0)
                               continue;
                           for (const Body& body : systemOf(galaxy, row).bodies) {
                               if (onlyStations && body.kind != BodyKind::Station)
                                   continue;
                               appendIds(lines, galaxy.id(row), body);
                               (onlyStations ? appendStation : appendBody)(lines, body, form);
                               lines += '\n';
                           }
                       }
                       return lines;
                   });
}

void writeTables(const ExportJob& job)
{
    const std::string idHeading = "id" + (textFormOf(job) == CsvText::Guarded ? placingWords(job.preset) : "");
    // An import joins the tables by a column `source_id` if there is one, and only otherwise by `id`.
    writeStars(job, u"stars.csv"_s, starHeadings(job, {{Field::Id, idHeading}, {Field::SourceId, "catalogue_id"}}));
    job.files.write(u"lanes.csv"_s, [&](QIODevice& out) { writeLanes(job, out); });
    job.files.write(u"stations.csv"_s, [&](QIODevice& out) { writeBodies(job, out, true); });
    if (job.setting("bodies") == "true")
        job.files.write(u"bodies.csv"_s, [&](QIODevice& out) { writeBodies(job, out, false); });
}

} // namespace

ExportFormat starSheetFormat()
{
    const QString help = Tr::tr("Marks the id column, so that the sheet can update this galaxy, and keeps text from "
                                "being run as a formula. Turn it off for a game or a script.");
    return {{"csv", Tr::tr("CSV table of stars"), {u"csv"_s}},
            {.splitsBySector = true, .settings = {spreadsheetSetting(help)}, .holdsLanes = false},
            writeStarSheet,
            [](const QByteArray& opening) {
                const QString text = QStringDecoder(QStringDecoder::Utf8)(opening);
                return text.startsWith(u"id@") || text.startsWith(u"id,") || text.startsWith(u"id\n");
            }};
}

ExportFormat csvTablesFormat()
{
    return {{"csv-tables", Tr::tr("CSV tables of stars, lanes, bodies and stations"), {}},
            {.writesFolder = true,
             .settings = {spreadsheetSetting(
                              Tr::tr("Keeps text from being run as a formula. Turn it off for a game or a script.")),
                          {"bodies", Tr::tr("Table of bodies"),
                           Tr::tr("Writes every planet and moon, which is by far the largest table."),
                           FieldType::Boolean, "true"}}},
            writeTables};
}

bool isLargeBodyTable(const QString& path)
{
    constexpr std::string_view opening = "host_id,body_id,";
    QFile file(path);
    return file.size() > mostBodyMegabytes << 20 && file.open(QIODevice::ReadOnly)
           && file.read(std::ssize(opening)).toStdString() == opening;
}

} // namespace starwright
