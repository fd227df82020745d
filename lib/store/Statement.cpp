#include "store/Statement.h"

#include <sqlite3.h>

namespace starwright {

Statement::Statement(const Database& database, const std::string& sql)
    : m_database(&database)
    , m_handle(nullptr, sqlite3_finalize)
{
    sqlite3_stmt* prepared = nullptr;
    database.check(sqlite3_prepare_v2(database.handle(), sql.c_str(), -1, &prepared, nullptr));
    m_handle.reset(prepared);
}

void Statement::bind(int parameter, std::int64_t value)
{
    m_database->check(sqlite3_bind_int64(handle(), parameter, value));
}

void Statement::bind(int parameter, double value)
{
    m_database->check(sqlite3_bind_double(handle(), parameter, value));
}

void Statement::bind(int parameter, std::string_view value)
{
    // A null pointer would bind NULL.
    const char* bytes = value.empty() ? "" : std::to_address(value.begin());
    m_database->check(sqlite3_bind_text(handle(), parameter, bytes, int(value.size()), SQLITE_STATIC));
}

void Statement::bindCell(int parameter, const std::optional<Value>& value)
{
    if (value)
        std::visit([&](const auto& typed) { bind(parameter, typed); }, *value);
    else
        m_database->check(sqlite3_bind_null(handle(), parameter));
}

bool Statement::next()
{
    const int status = sqlite3_step(handle());
    m_database->check(status);
    return status == SQLITE_ROW;
}

void Statement::run()
{
    next();
    rewind();
}

void Statement::rewind()
{
    sqlite3_reset(m_handle.get());
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(handle(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column, double min, double max) const
{
    return std::get<std::int64_t>(checked(column, FieldType::Integer, min, max));
}

double Statement::number(int column, double min, double max) const
{
    return std::get<double>(checked(column, FieldType::Number, min, max));
}

std::string Statement::text(int column) const
{
    return std::get<std::string>(checked(column, FieldType::Text, 0, std::numeric_limits<int>::max()));
}

StarId Statement::id(int column) const
{
    constexpr IdRange valid;
    return StarId(integer(column, double(valid.first), double(valid.last)));
}

Value Statement::checked(int column, FieldType type, double min, double max) const
{
    Result<Value> value = checkedValue(sqlite3_column_value(handle(), column),
                                       {.field = {}, .name = {}, .type = type, .min = min, .max = max});
    if (!value) {
        throw DamagedFile(Tr::tr("Column \"%1\": %2")
                              .arg(QString::fromUtf8(sqlite3_column_name(handle(), column)), value.error().message()));
    }
    return std::move(value).value();
}

std::int64_t selectInteger(const Database& database, const std::string& sql)
{
    Statement select(database, sql);
    select.next();
    return select.integer(0);
}

Result<Value> checkedValue(sqlite3_value* stored, const FieldInfo& info)
{
    switch (sqlite3_value_type(stored)) {
    case SQLITE_INTEGER:
        if (info.type == FieldType::Boolean)
            return info.parse(std::to_string(sqlite3_value_int64(stored)));
        if (info.type != FieldType::Number)
            return info.check(std::int64_t{sqlite3_value_int64(stored)});
        [[fallthrough]];
    case SQLITE_FLOAT:
        return info.check(sqlite3_value_double(stored));
    case SQLITE_TEXT:
        return info.check(std::string(storedText(stored)));
    case SQLITE_NULL:
        return Error(Tr::tr("The value is NULL."));
    default:
        return Error(Tr::tr("The value is a blob."));
    }
}

std::string_view storedText(sqlite3_value* stored)
{
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_value_text(stored));
    if (!bytes)
        throw std::bad_alloc();
    return {bytes, std::size_t(sqlite3_value_bytes(stored))};
}

} // namespace starwright
