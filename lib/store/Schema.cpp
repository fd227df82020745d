#include "store/Schema.h"

#include "core/Text.h"
#include "store/Statement.h"

#include <array>
#include <set>

namespace starwright {
namespace {

/// The name and the definition of every table but `stars`, whose columns follow the field table.
constexpr auto fixedTables = std::to_array<std::pair<const char*, const char*>>({
    {"galaxy", "(identity TEXT NOT NULL, revision TEXT NOT NULL, stars INTEGER, stars_with_station INTEGER)"},
    {"retired_ids", "(id INTEGER PRIMARY KEY)"},
    {"recipe", "(key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID"},
    {"chart", "(grid_center_x REAL NOT NULL, grid_center_y REAL NOT NULL, grid_size REAL NOT NULL, "
              "quadrants_per_side INTEGER NOT NULL, sectors_per_side INTEGER NOT NULL, marker_star_id INTEGER)"},
    {"sector_names", "(grid_column INTEGER, grid_row INTEGER, name TEXT NOT NULL, "
                     "PRIMARY KEY (grid_column, grid_row)) WITHOUT ROWID"},
    {"labelled_stars", "(star_id INTEGER PRIMARY KEY)"},
    {"bookmarks", "(position INTEGER PRIMARY KEY, name TEXT NOT NULL, target_x REAL NOT NULL, "
                  "target_y REAL NOT NULL, target_z REAL NOT NULL, span_ly REAL NOT NULL, yaw_deg REAL NOT NULL, "
                  "pitch_deg REAL NOT NULL, lens_deg REAL NOT NULL)"},
});

std::string quoted(const std::string& text, QChar quote)
{
    return (quote + toQString(text).replace(quote, QString(2, quote)) + quote).toStdString();
}

std::string columnDefinition(const FieldInfo& info)
{
    const std::string name = quoted(info.name, u'"');
    // AUTOINCREMENT keeps a plain INSERT from taking the id of a deleted star.
    if (info.field == Field::Id)
        return name + " INTEGER PRIMARY KEY AUTOINCREMENT";
    if (const auto* text = std::get_if<std::string>(&info.defaultValue))
        return name + " TEXT NOT NULL DEFAULT " + quoted(*text, u'\'');
    if (const auto* flag = std::get_if<bool>(&info.defaultValue))
        return name + " INTEGER NOT NULL DEFAULT " + (*flag ? '1' : '0');
    const bool isReal = std::holds_alternative<double>(info.defaultValue);
    return name + (isReal ? " REAL" : " INTEGER") + " NOT NULL DEFAULT " + formatValue(info.defaultValue);
}

/// A trigger that keeps the books when another program edits a table. Ours do it themselves, with triggers off.
std::string trigger(const std::string& table, const std::string& event)
{
    std::string steps = "UPDATE galaxy SET revision = lower(hex(randomblob(16)))";
    if (table == "stars") {
        // The totals are withdrawn, not adjusted, because INSERT OR REPLACE deletes rows without a trigger.
        steps += ", stars = NULL, stars_with_station = NULL";
        if (event != "delete")
            steps += ";\n    DELETE FROM retired_ids WHERE id = new.id";
        if (event != "insert")
            steps +=
                ";\n    INSERT OR IGNORE INTO retired_ids SELECT old.id WHERE old.id NOT IN (SELECT id FROM stars)";
    }
    return "CREATE TRIGGER " + table + '_' + event + " AFTER " + event + " ON " + table + " BEGIN\n    " + steps
           + ";\nEND";
}

std::vector<std::string> schemaStatements(const FieldTable& fields)
{
    std::vector<std::string> statements{starTableSql(fields)};
    for (const auto& [name, definition] : fixedTables)
        statements.push_back(std::string("CREATE TABLE ") + name + ' ' + definition);
    for (const char* table : {"stars", "recipe", "chart", "sector_names", "labelled_stars", "bookmarks"}) {
        for (const char* event : {"insert", "update", "delete"})
            statements.push_back(trigger(table, event));
    }
    return statements;
}

} // namespace

std::vector<const FieldInfo*> storedFields(const FieldTable& fields)
{
    std::vector<const FieldInfo*> stored;
    for (const FieldInfo& info : fields) {
        if (info.isStored())
            stored.push_back(&info);
    }
    return stored;
}

std::string starColumnList(const FieldTable& fields)
{
    std::string list;
    for (const FieldInfo* info : storedFields(fields))
        list += (list.empty() ? "" : ", ") + quoted(info->name, u'"');
    return list;
}

std::string starTableSql(const FieldTable& fields)
{
    std::string columns;
    for (const FieldInfo* info : storedFields(fields))
        columns += (columns.empty() ? "\n    " : ",\n    ") + columnDefinition(*info);
    return "CREATE TABLE stars (" + columns + ')';
}

void createSchema(const Database& database, const FieldTable& fields)
{
    database.execute("PRAGMA application_id = " + std::to_string(applicationId));
    database.execute("PRAGMA user_version = " + std::to_string(formatVersion));
    for (const std::string& statement : schemaStatements(fields))
        database.execute(statement);
}

void checkTables(const Database& database)
{
    // A view and a virtual table have no root page.
    Statement find(database, "SELECT 1 FROM sqlite_master WHERE type = 'table' AND rootpage > 0 AND name = ?");
    const auto require = [&](std::string_view table) {
        if (!find.with(table).next())
            throw DamagedFile(Tr::tr("The table \"%1\" is missing, or is not a plain table.").arg(toQString(table)));
    };
    require("stars");
    for (const auto& [name, definition] : fixedTables)
        require(name);

    // Any primary key but the row id has an index of its own.
    if (selectInteger(database, "SELECT EXISTS (SELECT 1 FROM pragma_table_info('stars') WHERE pk AND name = 'id') "
                                "AND NOT EXISTS (SELECT 1 FROM pragma_index_list('stars') WHERE origin = 'pk')")
        == 0)
        throw DamagedFile(Tr::tr("The id in the table \"stars\" is not its INTEGER PRIMARY KEY."));
}

bool hasStarTriggers(const Database& database)
{
    return selectInteger(database, "SELECT count(*) FROM sqlite_master WHERE tbl_name = 'stars' "
                                   "AND name IN ('stars_insert', 'stars_update', 'stars_delete')")
           == 3;
}

bool hasOriginalSchema(const Database& database, const FieldTable& fields)
{
    std::set<std::string> found;
    Statement select(database, "SELECT sql FROM sqlite_master WHERE substr(name, 1, 7) != 'sqlite_'");
    while (select.next())
        found.insert(select.text(0));
    const std::vector<std::string> original = schemaStatements(fields);
    return found == std::set(original.begin(), original.end());
}

} // namespace starwright
