#include "store/CustomColumns.h"

#include "core/Named.h"
#include "core/Text.h"
#include "model/FieldRules.h"
#include "store/Schema.h"
#include "store/SqlText.h"
#include "store/Statement.h"

#include <algorithm>

namespace starwright {
namespace {

/// An index, a view or a trigger.
struct Dependent {
    std::string type;
    std::string name;
    std::string sql;
};

/// SQLite will not drop a column while anything names it, even if it is about to come back.
std::vector<Dependent> takeAwayDependents(const Database& database)
{
    std::vector<Dependent> dependents;
    for (Statement row(database, "SELECT type, name, sql FROM sqlite_master WHERE type IN ('view', 'trigger') "
                                 "OR (type = 'index' AND tbl_name = 'stars' AND sql NOT NULL) ORDER BY rowid");
         row.next();)
        dependents.push_back({row.text(0), row.text(1), row.text(2)});
    for (const Dependent& dependent : dependents)
        database.execute("DROP " + dependent.type + " IF EXISTS " + sqlName(dependent.name));
    return dependents;
}

void putBack(const Database& database, const Dependent& dependent)
{
    try {
        Statement(database, dependent.sql).run();
    } catch (const DamagedFile& damage) {
        throw Error(Tr::tr("\"%1\", which another program added to the file, needs a field that is gone. %2 Drop it "
                           "with an SQLite tool, or save a copy under another name.")
                        .arg(toQString(dependent.name), damage.cause()));
    }
}

void addColumn(const Database& database, const FieldInfo& info)
{
    if (const std::vector<std::string> columns = columnNames(database, "stars"); findNamed(columns, info.name)) {
        throw Error(Tr::tr("Another program has added a column \"%1\" to the table \"stars\". Give the field another "
                           "name, or rename that column with an SQLite tool.")
                        .arg(toQString(info.name)));
    }
    database.execute("ALTER TABLE stars ADD COLUMN " + columnDefinition(info));
}

void dropColumn(const Database& database, const FieldInfo& info)
{
    database.execute("ALTER TABLE stars DROP COLUMN " + sqlName(info.name));
}

/// SQLite cannot alter a column's default, so the values wait in another table while the column is made anew.
void changeDefault(const Database& database, const FieldInfo& info)
{
    const std::string column = sqlName(info.name);
    database.execute("CREATE TEMP TABLE kept AS SELECT id, " + column + " AS value FROM stars");
    dropColumn(database, info);
    addColumn(database, info);
    database.execute("UPDATE stars SET " + column
                     + " = kept.value FROM temp.kept WHERE kept.id = stars.id; DROP TABLE temp.kept");
}

/// Stars that are not loaded can neither follow a field to its new name or type, nor give up a value that it has lost.
void checkUnloadedStarsFit(const FieldTable& before, const FieldTable& after)
{
    const bool gainsField =
        std::ranges::any_of(after, [&](const FieldInfo& info) { return info.isCustom() && !before.counterpart(info); });
    for (const FieldInfo& old : before) {
        const FieldInfo* now = after.counterpart(old);
        if (old.isStored() && (now ? !holdsEveryValueOf(*now, old) : gainsField)) {
            throw Error(Tr::tr("Only a part of the galaxy is loaded, so the field \"%1\" cannot be changed.")
                            .arg(toQString(old.name)));
        }
    }
}

} // namespace

void alterCustomColumns(const Database& database, const FieldTable& before, const Galaxy& galaxy)
{
    const FieldTable& after = galaxy.fields();
    if (galaxy.header().loadedIds != IdRange())
        checkUnloadedStarsFit(before, after);

    const auto changesColumn = [&](const FieldInfo& old) {
        const FieldInfo* now = after.counterpart(old);
        return old.isCustom() && (!now || columnDefinition(*now) != columnDefinition(old));
    };
    const std::vector<Dependent> dependents =
        std::ranges::any_of(before, changesColumn) ? takeAwayDependents(database) : std::vector<Dependent>();
    for (const FieldInfo& old : before) {
        if (!changesColumn(old))
            continue;
        if (const FieldInfo* now = after.counterpart(old))
            changeDefault(database, *now);
        else
            dropColumn(database, old);
    }
    for (const FieldInfo& info : after) {
        if (info.isCustom() && !before.counterpart(info))
            addColumn(database, info);
    }
    for (const Dependent& dependent : dependents)
        putBack(database, dependent);
}

} // namespace starwright
