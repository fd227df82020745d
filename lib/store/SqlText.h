#pragma once

#include <string>
#include <string_view>
#include <vector>

// Pieces of SQL, for the places where a parameter cannot stand.

namespace starwright {

/// `text` between `quote`s, which are doubled inside it.
inline std::string sqlQuoted(std::string_view text, char quote)
{
    std::string sql(1, quote);
    for (const char letter : text)
        sql.append(letter == quote ? 2 : 1, letter);
    return sql + quote;
}

/// The name of a table, a column or an index.
inline std::string sqlName(std::string_view name)
{
    return sqlQuoted(name, '"');
}

inline std::string commaList(const std::vector<std::string>& items)
{
    std::string list;
    for (const std::string& item : items)
        list.append(list.empty() ? "" : ", ").append(item);
    return list;
}

} // namespace starwright
