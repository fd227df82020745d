#include "bench/Cases.h"
#include "bench/PlainSql.h"
#include "bench/SqliteShell.h"
#include "ops/importing/Import.h"
#include "store/GalaxyFile.h"

#include <QProcess>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

/// Writes the galaxy's stars to sheet.csv, in seven columns.
void writeSheet(const Workload& workload)
{
    const QString source = u"source.galaxy"_s;
    Progress progress;
    saveGalaxy(workload.galaxy, workload.scratch.filePath(source), progress).value();
    runSqliteShell(
        workload.scratch, source,
        ".mode csv\n.headers on\n.once sheet.csv\nSELECT name, x, y, z, spectral, magnitude, mass FROM stars;");
}

void importSheet(const QDir& folder, const QString& galaxyPath)
{
    Progress progress;
    const ImportStars request{.paths = {folder.filePath(u"sheet.csv"_s)}};
    saveGalaxy(importGalaxy(request, progress)->galaxy, galaxyPath, progress).value();
}

/// What STILTS prints for `arguments`. Throws an Error if it fails.
QByteArray runStilts(const QDir& folder, const QStringList& arguments)
{
    QProcess stilts;
    stilts.setWorkingDirectory(folder.path());
    stilts.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    stilts.start(u"stilts"_s, arguments);
    if (!stilts.waitForFinished(-1) || stilts.exitStatus() != QProcess::NormalExit || stilts.exitCode() != 0)
        throw Error(Tr::tr("The program %1 failed.").arg(stilts.program()));
    return stilts.readAllStandardOutput();
}

} // namespace

/// From a CSV sheet of seven columns to a saved file. The baseline is the sqlite3 shell's `.import`.
Timing runImport(const Workload& workload)
{
    const QDir& folder = workload.scratch;
    writeSheet(workload);
    const QString ourPath = folder.filePath(u"imported.galaxy"_s);
    const QString theirPath = folder.absoluteFilePath(u"imported.sqlite"_s);
    const Timing timing = timeInTurns(
        [&] { importSheet(folder, ourPath); },
        [&] {
            runSqliteShell(folder, theirPath,
                           "CREATE TABLE stars (name TEXT, x REAL, y REAL, z REAL, spectral TEXT, magnitude REAL, "
                           "mass REAL);\n.import --csv --skip 1 sheet.csv stars\n");
        },
        [&] {
            QFile::remove(ourPath);
            QFile::remove(theirPath);
        });

    std::string countSame = "SELECT count(*) FROM main.stars AS theirs JOIN other.stars AS ours "
                            "ON ours.id = theirs.rowid AND ours.name = theirs.name AND ours.spectral = theirs.spectral";
    for (const char* column : {"x", "y", "z", "magnitude", "mass"})
        countSame += " AND " + sameNumberSql(column);
    const PlainSql sql(theirPath);
    sql.attachOther(ourPath);
    requireSameAnswer(sql.integers(countSame).front() == workload.galaxy.starCount());
    return timing;
}

/// The same job. The baseline is STILTS, the engine of TOPCAT, turning the sheet into a FITS table. Its time includes
/// the start of Java, so only a large sheet makes a fair race.
Timing runImportStilts(const Workload& workload)
{
    const QDir& folder = workload.scratch;
    writeSheet(workload);
    const QString ourPath = folder.filePath(u"imported.galaxy"_s);
    const Timing timing = timeInTurns(
        [&] { importSheet(folder, ourPath); },
        [&] { runStilts(folder, {u"tcopy"_s, u"in=sheet.csv"_s, u"ifmt=csv"_s, u"out=sheet.fits"_s, u"ofmt=fits"_s}); },
        [&] {
            QFile::remove(ourPath);
            QFile::remove(folder.filePath(u"sheet.fits"_s));
        });

    // The count of the stars, and the sum of their whole light years along the axes.
    const QByteArrayList theirs =
        runStilts(folder, {u"tpipe"_s, u"in=sheet.fits"_s, u"cmd=addcol steps (int)abs(x)+(int)abs(y)+(int)abs(z)"_s,
                           u"cmd=keepcols steps; stats NGood Sum"_s, u"ofmt=csv-noheader"_s})
            .trimmed()
            .split(',');
    const PlainSql sql(ourPath);
    const auto ours = [&](const char* query) { return double(sql.integers(query).front()); };
    requireSameAnswer(theirs.size() == 2 && theirs[0].toDouble() == ours("SELECT count(*) FROM stars")
                      && theirs[1].toDouble()
                             == ours("SELECT sum(CAST(abs(x) AS INT) + CAST(abs(y) AS INT) + CAST(abs(z) AS INT)) "
                                     "FROM stars"));
    return timing;
}

} // namespace starwright
