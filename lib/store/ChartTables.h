#pragma once

#include "model/Chart.h"
#include "store/Statement.h"

namespace starwright {

/// How one part of the chart lies in one table of the file. The schema, the triggers, reading and writing all follow.
struct ChartTable {
    /// One value for each column; none for NULL.
    using Cells = std::vector<std::optional<Value>>;
    using Rows = std::vector<Cells>;

    enum class Shape {
        OneRow,
        Set,  ///< The key is its primary key.
        List, ///< A column `position` comes first and keeps the order. `read` and `write` do not see it.
    };

    std::string name;
    Shape shape;
    std::vector<std::string> columns; ///< Each as SQL defines it, beginning with its name.
    std::size_t keyColumns;           ///< How many of the first columns tell which thing a row is about.
    /// Takes one row into the chart, and throws if it is faulty.
    void (*read)(const Statement& row, Chart& chart);
    void (*write)(const Chart& chart, Rows& rows);

    std::vector<std::string> columnNames() const;
    /// What follows the name in CREATE TABLE.
    std::string definition() const;
};

const std::vector<ChartTable>& chartTables();

} // namespace starwright
