#include "store/WholeSave.h"

#include "store/HeaderTables.h"
#include "store/LockedFile.h"
#include "store/ReplacementFile.h"
#include "store/Revision.h"
#include "store/Schema.h"
#include "store/StarWriter.h"
#include "store/StoredChart.h"
#include "store/StoredLanes.h"

namespace starwright {
namespace {

/// Fills the empty file at `path`, syncs it, and returns its revision.
QUuid writeNewFile(const Galaxy& galaxy, const QString& path, Progress& progress)
{
    if (galaxy.header().loadedIds != IdRange())
        throw Error(Tr::tr("Only a part of the galaxy is loaded, so it cannot be saved as a whole file."));

    // Nobody sees this file until it is whole, so it needs no journal, and only its last transaction needs a sync.
    const Database database(path);
    database.execute("PRAGMA page_size = 16384; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN");
    createSchema(database, galaxy.fields());
    database.execute("COMMIT");
    const GalaxyRecord record{galaxy.header().identity, QUuid::createUuid(), writeAllStars(database, galaxy, progress),
                              galaxy.lanes().size()};

    database.execute("PRAGMA synchronous = FULL; BEGIN");
    writeAllLanes(database, galaxy.lanes(), progress);
    retireIds(database, galaxy.retiredIds());
    writeRecord(database, record);
    writeRecipe(database, galaxy.header().recipe);
    writeChart(database, galaxy.chart());
    return commitRevision(database);
}

/// Writes `galaxy` beside `path`, and then moves it there under the lock that `lockOld` returns.
template <class Lock>
GalaxyFile replaceFile(const Galaxy& galaxy, const QString& path, Progress& progress, Lock lockOld)
{
    ReplacementFile replacement(path);
    const QUuid revision = writeNewFile(galaxy, replacement.path(), progress);
#ifdef Q_OS_WIN
    lockOld(); // Windows replaces no file that anyone has open, so the lock is only tried.
#else
    const auto lock = lockOld();
#endif
    progress.advance(0); // The last chance to cancel.
    replacement.commit();
    return {path, revision};
}

} // namespace

GalaxyFile replaceAnyFile(const Galaxy& galaxy, const QString& path, Progress& progress)
{
    return replaceFile(galaxy, path, progress, [&] { return lockForReplacing(path); });
}

GalaxyFile replaceUnchangedFile(const Galaxy& galaxy, const GalaxyFile& file, Progress& progress)
{
    return replaceFile(galaxy, file.path, progress, [&] { return lockUnchanged(file); });
}

GalaxyFile createGalaxyFile(const Galaxy& galaxy, const QString& path, Progress& progress)
{
    ReplacementFile replacement(path);
    const QUuid revision = writeNewFile(galaxy, replacement.path(), progress);
    progress.advance(0);
    replacement.commitAsNew();
    return {path, revision};
}

} // namespace starwright
