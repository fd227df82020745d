#include "query/SectorQuery.h"

#include "model/NewIds.h"
#include "query/Query.h"
#include "query/QueryText.h"

#include <algorithm>

namespace starwright {
namespace {

/// Which of the grid's columns, or of its rows.
using Lines = std::vector<bool>;

/// A galaxy with a star in the middle of each sector, row by row, and then one outside the grid.
Galaxy probesOf(const Grid& grid)
{
    const int side = grid.cellsPerSide();
    StarTable table;
    table.column(Field::Id) = consecutiveIds(StarId{1}, Row(side * side + 1));
    for (int index = 0; index <= side * side; ++index) {
        const int row = index / side;
        const Vec3 point = grid.pointAt(index % side + 0.5, row + 0.5);
        table.typed<double>(Field::X).append(point.x);
        table.typed<double>(Field::Y).append(point.y);
    }
    table.fillDefaults();
    return Galaxy({.chart = {.grid = grid}}, table);
}

/// The places past the line before column or row `line`, or else those before it. The grid says who has the line.
std::string sideQuery(const Grid& grid, bool isColumn, int line, bool wantsPast)
{
    const Vec3 point = isColumn ? grid.pointAt(line, 0.5) : grid.pointAt(0.5, line);
    const std::optional<GridCell> cell = grid.cellAt(point);
    const bool isLinePast = cell ? (isColumn ? cell->column : cell->row) >= line : line > 0;
    return std::string(isColumn ? "x " : "y ") + (wantsPast == isColumn ? '>' : '<')
           + (isLinePast == wantsPast ? "= " : " ") + formatValue(isColumn ? point.x : point.y);
}

std::string linesQuery(const Grid& grid, bool isColumn, const Lines& lines)
{
    std::string query(nowhereQuery);
    for (auto end = lines.begin();;) {
        const auto first = std::find(end, lines.end(), true);
        if (first == lines.end())
            return query;
        end = std::find(first, lines.end(), false);
        query = eitherOf(query, bothOf(sideQuery(grid, isColumn, int(first - lines.begin()), true),
                                       sideQuery(grid, isColumn, int(end - lines.begin()), false)));
    }
}

} // namespace

std::string sectorQuery(const Grid& grid, std::string_view query)
{
    const int side = grid.cellsPerSide();
    const StarSet matches = scopeOf(probesOf(grid), query)->stars;
    const bool holdsOutside = matches.contains(Row(side * side));

    // Rows that are alike are written together, so `sector = 1-0` takes a few ranges and not a box for each quadrant.
    std::map<Lines, Lines> rowsOfColumns;
    for (int row = 0; row < side; ++row) {
        Lines columns(side);
        for (int column = 0; column < side; ++column)
            columns[column] = matches.contains(Row(row * side + column)) != holdsOutside;
        if (columns != Lines(side))
            rowsOfColumns.try_emplace(columns, side).first->second[row] = true;
    }
    std::string plain(nowhereQuery);
    for (const auto& [columns, rows] : rowsOfColumns)
        plain = eitherOf(plain, bothOf(linesQuery(grid, true, columns), linesQuery(grid, false, rows)));
    return holdsOutside ? oppositeOf(plain) : plain;
}

} // namespace starwright
