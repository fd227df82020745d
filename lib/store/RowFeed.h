#pragma once

#include "store/Statement.h"

#include <sqlite3.h>

#include <exception>

namespace starwright {

/// Hands the rows in a range of ids to `taker.append(sqlite3_value**)`, which may throw.
///
/// SQLite calls it as an aggregate function, which spares it stopping at each row and us asking for each value.
template <class Taker>
class RowFeed {
public:
    /// `source` is a table or a subquery, and `key` its column that holds the id. A connection has one feed at a time.
    RowFeed(const Database& database, const std::string& columns, const std::string& source, const std::string& key)
        : m_database(database)
    {
        database.check(sqlite3_create_function(database.handle(), "take_row", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY, this,
                                               nullptr, take, [](sqlite3_context*) {}));
        m_select.emplace(database,
                         "SELECT take_row(" + columns + ") FROM " + source + " WHERE " + key + " BETWEEN ? AND ?");
    }
    ~RowFeed() = default;
    Q_DISABLE_COPY_MOVE(RowFeed) // SQLite holds its address.

    void read(IdRange ids, Taker& taker)
    {
        m_taker = &taker;
        const int status = sqlite3_step(m_select->with(ids.first, ids.last).handle());
        m_select->with();
        if (m_failure)
            std::rethrow_exception(m_failure);
        m_database.check(status);
    }

private:
    static void take(sqlite3_context* context, int /*count*/, sqlite3_value** values)
    {
        auto* feed = static_cast<RowFeed*>(sqlite3_user_data(context));
        try {
            feed->m_taker->append(values);
        } catch (...) {
            // An exception must not unwind through SQLite.
            feed->m_failure = std::current_exception();
            sqlite3_result_error_code(context, SQLITE_ABORT);
        }
    }

    const Database& m_database;
    std::optional<Statement> m_select;
    Taker* m_taker = nullptr;
    std::exception_ptr m_failure;
};

} // namespace starwright
