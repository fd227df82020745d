#pragma once

#include "model/StarTable.h"

#include <set>
#include <tuple>

struct sqlite3_value;

namespace starwright {

/// Appends rows of the `stars` table to a StarTable, and holds each value to its field's type and range.
class RowCollector {
public:
    /// The rows must come in ascending order of id, from `first` on.
    RowCollector(StarTable& stars, StarId first);

    /// `row` has a value for each of `storedFields`. A bad one is thrown as a DamagedFile.
    void append(sqlite3_value** row);

private:
    /// Where one value of each row goes.
    template <class T>
    struct Target {
        std::size_t index;
        const FieldInfo* info;
        Column<T>* column;
        /// Choices, colours and tags repeat and are slow to check, so those known to be valid are remembered.
        std::set<std::string, std::less<>> soundTexts{};
    };
    template <class... T>
    static std::tuple<std::vector<Target<T>>...> targetLists(const std::variant<Column<T>...>&);

    template <class T>
    void appendChecked(Target<T>& target, sqlite3_value* stored) const;
    template <class T>
    void appendValues(std::vector<Target<T>>& targets, sqlite3_value** row) const;

    /// One list for each type of column, which spares asking for the type at each value.
    decltype(targetLists(AnyColumn())) m_targets;
    std::int64_t m_lastId;
};

} // namespace starwright
