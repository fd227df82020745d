#include "store/GalaxyFile.h"

#include "model/NewIds.h"
#include "store/CustomColumns.h"
#include "store/HeaderTables.h"
#include "store/LockedFile.h"
#include "store/Revision.h"
#include "store/Schema.h"
#include "store/StarReader.h"
#include "store/StarWriter.h"
#include "store/StoredChart.h"
#include "store/StoredLanes.h"
#include "store/WholeSave.h"

#include <QFileInfo>

#include <algorithm>

namespace starwright {
namespace {

/// Writes `rows` and the chart to a file whose chart is `oldChart`, commits, and returns the new revision.
QUuid updateFile(const Database& database, const Chart& oldChart, const Galaxy& galaxy, std::span<const Row> rows,
                 Progress& progress)
{
    GalaxyRecord record = readRecord(database);
    if (oldChart.customFields != galaxy.chart().customFields || oldChart.factions != galaxy.chart().factions)
        alterCustomColumns(database, FieldTable::of(oldChart), galaxy);
    if (!record.lanes)
        record.lanes = settleLanes(database);
    const Totals change = writeChangedStars(database, galaxy, rows, progress);
    if (record.lanes > 0 || galaxy.lanes().size() > 0)
        *record.lanes += writeChangedLanes(database, galaxy, rows);
    if (record.totals) {
        record.totals->stars += change.stars;
        record.totals->starsWithStation += change.starsWithStation;
        checkStarCount(record.totals->stars).value(); // A galaxy that is partly loaded cannot tell.
        if (record.totals->starsWithStation < 0 || record.totals->starsWithStation > record.totals->stars)
            record.totals.reset(); // They were wrong before, and would now keep the file from opening.
    }
    record.revision = QUuid::createUuid();
    writeRecord(database, record);
    if (oldChart != galaxy.chart())
        writeChart(database, galaxy.chart(), &oldChart);
    return commitRevision(database);
}

/// A hundredth of the stars, scattered, touches most pages of the file, and the journal then writes each twice.
bool isLargeChange(std::int64_t changedRows, const Galaxy& galaxy)
{
    return changedRows > std::max<std::int64_t>(1000, galaxy.starCount() / 100);
}

} // namespace

Result<LoadedGalaxy> loadGalaxy(const QString& path, Progress& progress, IdRange ids)
{
    return attemptOnFile(path, [&] {
        const Database database = lockGalaxyFile(path, Access::Read);
        const GalaxyRecord record = readRecord(database);
        Galaxy::Header header{.identity = record.identity,
                              .recipe = readRecipe(database),
                              .chart = readChart(database),
                              .retiredIds = readRetiredIds(database, ids),
                              .loadedIds = ids};
        const StarTable stars = readStars(database, path, record, header, progress);
        header.lanes = readLanes(database, record, stars, ids, progress);
        return LoadedGalaxy{Galaxy(std::move(header), stars), {path, revisionOf(database)}};
    });
}

Result<GalaxySummary> readSummary(const QString& path)
{
    return attemptOnFile(path, [&] {
        const Database database = lockGalaxyFile(path, Access::Read);
        const GalaxyRecord record = readRecord(database);
        const Totals totals = record.totals ? *record.totals : countTotals(database);
        return GalaxySummary{.formatVersion = formatVersion,
                             .identity = record.identity,
                             .revision = revisionOf(database),
                             .recipe = readRecipe(database),
                             .chart = readChart(database),
                             .stars = totals.stars,
                             .starsWithStation = totals.starsWithStation,
                             .lanes = record.lanes ? *record.lanes : countLanes(database)};
    });
}

Result<GalaxyFile> saveGalaxy(const Galaxy& galaxy, const QString& path, Progress& progress)
{
    const auto save = QFileInfo::exists(path) ? replaceAnyFile : createGalaxyFile;
    return attemptOnFile(path, [&] { return save(galaxy, path, progress); });
}

Result<GalaxyFile> saveChanges(const Galaxy& galaxy, const StarSet& changedRows, const GalaxyFile& file,
                               Progress& progress)
{
    return attemptOnFile(file.path, [&] {
        const std::vector<Row> rows = changedRows.rows();
        const IdRange loaded = galaxy.header().loadedIds;
        const auto isLoaded = [&](Row row) { return galaxy.id(row) >= loaded.first && galaxy.id(row) <= loaded.last; };
        if (!std::ranges::all_of(rows, isLoaded))
            throw Error(Tr::tr("Only a part of the galaxy is loaded, so a new star's id may belong to another."));
        {
            // A new file would lack the stars that are not loaded, and the tables and columns that others have added.
            const Database database = lockUnchanged(file);
            const Chart oldChart = readChartAsStored(database);
            if (!isLargeChange(std::ssize(rows), galaxy) || loaded != IdRange()
                || !hasOriginalSchema(database, FieldTable::of(oldChart)))
                return GalaxyFile{file.path, updateFile(database, oldChart, galaxy, rows, progress)};
        }
        return replaceUnchangedFile(galaxy, file, progress);
    });
}

} // namespace starwright
