#include "bench/Cases.h"
#include "bench/PlainSql.h"
#include "bench/SqliteShell.h"
#include "formats/table/SheetMark.h"
#include "model/FieldValues.h"
#include "ops/exporting/Export.h"
#include "store/GalaxyFile.h"

#include <fmt/format.h>

namespace starwright {
namespace {

/// The columns of an export, with those that are derived worked out as texts.
std::vector<NamedColumn> exportedColumns(const Galaxy& galaxy)
{
    const auto asTexts = [&](Field field) {
        TextColumn texts;
        galaxy.stars().forEach([&](Row row) { texts.append(formatValue(fieldValue(galaxy, row, field))); });
        return texts;
    };
    std::vector<NamedColumn> columns;
    for (const FieldInfo& info : galaxy.fields()) {
        if (info.visibility == FieldVisibility::Public)
            columns.push_back({info.name, info.isStored() ? galaxy.table().column(info.field) : asTexts(info.field)});
    }
    return columns;
}

/// How many rows are alike in the two sheets.
std::int64_t countSameRows(const QDir& folder, const Galaxy& galaxy)
{
    const QString database = QStringLiteral("sheets.sqlite");
    runSqliteShell(folder, database, ".import --csv ours.csv ours\n.import --csv theirs.csv theirs\n");
    runSqliteShell(folder, database,
                   fmt::format(R"(ALTER TABLE ours RENAME "{}" TO id;)", markedIdHeading(galaxy)).c_str());
    std::string countSame = "SELECT count(*) FROM ours JOIN theirs ON ours.rowid = theirs.rowid";
    for (const FieldInfo& info : galaxy.fields()) {
        if (info.visibility != FieldVisibility::Public)
            continue;
        countSame += " AND ";
        countSame +=
            info.type == FieldType::Number ? sameNumberSql(info.name) : fmt::format("ours.{0} = theirs.{0}", info.name);
    }
    return PlainSql(folder.filePath(database)).integers(countSame).front();
}

} // namespace

/// From a galaxy's file to CSV. The baseline is the sqlite3 shell, writing the same columns from a table that has them
/// all ready.
Timing runExport(const Workload& workload)
{
    const QDir& folder = workload.scratch;
    const QString galaxyPath = folder.filePath(QStringLiteral("source.galaxy"));
    const QString database = QStringLiteral("source.sqlite");
    Progress progress;
    saveGalaxy(workload.galaxy, galaxyPath, progress).value();
    PlainSql(folder.filePath(database)).insertStars(exportedColumns(workload.galaxy));

    const QString ourPath = folder.filePath(QStringLiteral("ours.csv"));
    const Timing timing = timeInTurns(
        [&] {
            const Galaxy galaxy = loadGalaxy(galaxyPath, progress).value().galaxy;
            exportGalaxy(galaxy, {.path = ourPath.toStdString()}, {}, progress).value();
        },
        [&] { runSqliteShell(folder, database, ".mode csv\n.headers on\n.once theirs.csv\nSELECT * FROM stars;"); },
        [&] {
            QFile::remove(ourPath);
            QFile::remove(folder.filePath(QStringLiteral("theirs.csv")));
        });
    requireSameAnswer(countSameRows(folder, workload.galaxy) == workload.galaxy.starCount());
    return timing;
}

} // namespace starwright
