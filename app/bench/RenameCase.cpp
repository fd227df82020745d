#include "bench/Cases.h"
#include "bench/PlainSql.h"
#include "document/Document.h"
#include "ops/names/Rename.h"

#include <algorithm>

namespace starwright {

/// Renames every star by a pattern, and undoes it. The baseline is the same UPDATE and a rollback, on an SQLite table
/// in memory whose unique index keeps names apart in any case, as a rename does.
Timing runRename(const Workload& workload)
{
    Document document;
    document.reset(workload.galaxy);
    const Galaxy& galaxy = document.galaxy();
    const PlainSql sql;
    sql.insertStars(storedColumns(galaxy));
    sql.run("CREATE UNIQUE INDEX names ON stars (name COLLATE NOCASE)");

    const auto rename = [&] {
        Progress progress;
        const RenameStars request{{galaxy.stars(), ""}, PatternNames{"{spectral} {id}"}};
        document.apply(renameStars(galaxy, request, progress).value().changes);
    };
    const auto update = [&] {
        sql.run("BEGIN");
        sql.run("UPDATE stars SET name = spectral || ' ' || id");
    };
    const Timing timing = timeInTurns(
        [&] {
            rename();
            document.undo();
        },
        [&] {
            update();
            sql.run("ROLLBACK");
        });

    rename();
    update();
    const auto lengthAndInitial = [&](Row row) {
        return 256 * std::ssize(galaxy.name(row)) + galaxy.name(row).front();
    };
    requireSameAnswer(std::ranges::equal(
        galaxy.inIdOrder(galaxy.stars()),
        sql.integers("SELECT 256 * length(name) + unicode(name) FROM stars ORDER BY id"), {}, lengthAndInitial));
    return timing;
}

} // namespace starwright
