#pragma once

#include "model/FieldTable.h"
#include "store/Database.h"

struct sqlite3_stmt;
struct sqlite3_value;

namespace starwright {

/// A prepared SQL statement. Values reach it only as parameters, and leave it only when they are of the type and in
/// the range asked for: anything else is thrown as a damaged file.
class Statement {
public:
    Statement(const Database& database, const std::string& sql);

    sqlite3_stmt* handle() const { return m_handle.get(); }

    /// Sets a parameter, counted from 1. A text must outlive the statement's run.
    void bind(int parameter, std::int64_t value);
    void bind(int parameter, std::int32_t value) { bind(parameter, std::int64_t{value}); }
    void bind(int parameter, StarId id) { bind(parameter, std::int64_t(id)); }
    void bind(int parameter, double value);
    void bind(int parameter, std::string_view value);
    /// NULL for none.
    void bindCell(int parameter, const std::optional<Value>& value);

    /// Rewinds the statement, and sets its first parameters.
    template <class... Values>
    Statement& with(const Values&... values)
    {
        rewind();
        [[maybe_unused]] int parameter = 0;
        (bind(++parameter, values), ...);
        return *this;
    }
    /// Moves to the next row; false if there is none.
    bool next();
    /// Runs a statement that returns nothing, and rewinds it.
    void run();

    // Columns of the current row, counted from 0.
    bool isNull(int column) const;
    std::int64_t integer(int column, double min = -0x1p63, double max = 0x1p63) const;
    double number(int column, double min, double max) const;
    std::string text(int column) const;
    StarId id(int column) const;

private:
    void rewind();
    Value checked(int column, FieldType type, double min, double max) const;

    const Database* m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_handle;
};

/// The integer that `sql` selects.
std::int64_t selectInteger(const Database& database, const std::string& sql);

/// `stored` as a value of the field, or why the field cannot hold it.
Result<Value> checkedValue(sqlite3_value* stored, const FieldInfo& info);

/// The bytes of a stored text. They last until its statement moves on.
std::string_view storedText(sqlite3_value* stored);

} // namespace starwright
