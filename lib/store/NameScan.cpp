#include "store/NameScan.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "store/LockedFile.h"
#include "store/Statement.h"
#include "store/WholeSave.h"

#include <QThread>

#include <sqlite3.h>

#include <algorithm>

namespace starwright {
namespace {

using FoldedNames = std::vector<std::string>;

void isWanted(sqlite3_context* context, int /*count*/, sqlite3_value** values)
{
    const auto& names = *static_cast<const FoldedNames*>(sqlite3_user_data(context));
    try {
        const std::string_view name = storedText(*values);
        sqlite3_result_int(context, std::ranges::any_of(names, [&](const auto& one) { return foldsTo(name, one); }));
    } catch (const std::bad_alloc&) {
        sqlite3_result_error_nomem(context); // An exception must not unwind through SQLite.
    }
}

std::optional<IdRange> scan(const QString& path, FoldedNames& names, std::int64_t first, std::int64_t last)
{
    const Database database = lockGalaxyFile(path, Access::Read);
    database.execute("PRAGMA cache_size = 16"); // Each page is read once.
    database.check(sqlite3_create_function(database.handle(), "is_wanted", 1, SQLITE_UTF8 | SQLITE_DIRECTONLY, &names,
                                           isWanted, nullptr, nullptr));
    Statement select(database, "SELECT min(id) AS id, max(id) AS id FROM stars NOT INDEXED "
                               "WHERE id BETWEEN ? AND ? AND is_wanted(ifnull(name, ''))");
    select.with(first, last).next();
    return select.isNull(0) ? std::nullopt : std::optional(IdRange{select.id(0), select.id(1)});
}

} // namespace

Result<std::optional<IdRange>> findIdsOfNames(const QString& path, std::span<const std::string> names)
{
    return attemptOnFile(path, [&] {
        FoldedNames folded(names.size());
        std::ranges::transform(names, folded.begin(), foldCase);

        // The cores share the generated ids evenly, and the last takes the added ones too.
        const Database locked = lockGalaxyFile(path, Access::Read);
        const std::int64_t generated = selectInteger(locked, "SELECT ifnull(max(id), 0) FROM stars WHERE id < "
                                                                 + std::to_string(int(addedStarIds.first)));
        std::vector<std::optional<IdRange>> parts(static_cast<std::size_t>(QThread::idealThreadCount()));
        const auto endOf = [&](std::size_t count) {
            return count == parts.size() ? std::int64_t(IdRange().last)
                                         : generated * std::int64_t(count) / std::ssize(parts);
        };
        parallelFor(parts.size(),
                    [&](std::size_t part) { parts[part] = scan(path, folded, endOf(part) + 1, endOf(part + 1)); });

        std::erase(parts, std::nullopt);
        return parts.empty() ? std::nullopt : std::optional(IdRange{parts.front()->first, parts.back()->last});
    });
}

} // namespace starwright
