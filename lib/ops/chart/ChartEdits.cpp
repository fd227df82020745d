#include "ops/chart/ChartEdits.h"

#include "core/Text.h"
#include "ops/chart/ChartEntries.h"

#include <algorithm>

namespace starwright {
namespace {

Grid laidOut(const Galaxy& galaxy, const EditChart::GridLayout& layout, Report& report)
{
    if (layout.quadrantsPerSide < 1 || layout.quadrantsPerSide > Grid::maxQuadrantsPerSide || layout.sectorsPerSide < 1
        || layout.sectorsPerSide > Grid::maxSectorsPerSide) {
        throw Error(Tr::tr("A grid has 1 to %1 quadrants a side, and each of them 1 to %2 sectors a side.")
                        .arg(Grid::maxQuadrantsPerSide)
                        .arg(Grid::maxSectorsPerSide));
    }
    const Grid& old = galaxy.grid();
    Grid grid = layout.fitToStars ? Grid::enclosing(galaxy.bounds()) : Grid{old.center, old.sizeLy};
    grid.quadrantsPerSide = layout.quadrantsPerSide;
    grid.sectorsPerSide = layout.sectorsPerSide;
    for (const auto& [oldCell, name] : old.sectorNames) {
        if (const std::optional<GridCell> cell = grid.cellAt(old.pointAt(oldCell.column + 0.5, oldCell.row + 0.5))) {
            std::string& newName = grid.sectorNames[*cell];
            newName += (newName.empty() ? "" : " / ") + name;
        } else {
            report.warnings.append(
                Tr::tr("The sector \"%1\" lies outside the new grid, so its name is gone.").arg(toQString(name)));
        }
    }
    return grid;
}

/// Sectors and bookmarks have names like those of stars.
std::string checkedName(const Galaxy& galaxy, std::string_view name)
{
    return std::get<std::string>(galaxy.fields()[Field::Name].check(std::string(trimmed(name))).value());
}

/// A chart refers only to stars that exist.
StarId checkedId(const Galaxy& galaxy, Row row)
{
    return galaxy.stars().contains(row) ? galaxy.id(row) : throw Error(Tr::tr("That star has been deleted."));
}

void editBookmarks(Chart& chart, const Galaxy& galaxy, const EditChart& request)
{
    const auto remove = [&](const Bookmark* bookmark) {
        return chart.bookmarks.erase(placeAmong(chart.bookmarks, bookmark));
    };
    for (const std::string& name : request.removedBookmarks)
        remove(chart.findBookmark(name).value());
    for (Bookmark bookmark : request.bookmarks) {
        bookmark.name = checkedName(galaxy, bookmark.name);
        if (bookmark.name.empty())
            throw Error(Tr::tr("A bookmark needs a name."));
        const Result<const Bookmark*> old = chart.findBookmark(bookmark.name);
        const auto place = old ? remove(old.value()) : chart.bookmarks.end();
        chart.bookmarks.insert(place, std::move(bookmark));
    }
}

QString titleOf(const Chart& before, const Chart& after)
{
    if (before.grid != after.grid)
        return Tr::tr("Change Grid");
    if (before.marker != after.marker)
        return after.marker ? Tr::tr("Set Marker") : Tr::tr("Remove Marker");
    return before.labelledStars != after.labelledStars ? Tr::tr("Change Labels") : Tr::tr("Change Bookmarks");
}

} // namespace

Result<Outcome> editChart(const Galaxy& galaxy, const EditChart& request)
{
    return attempt([&] {
        Report report;
        Chart chart = galaxy.chart();
        if (request.grid)
            chart.grid = laidOut(galaxy, *request.grid, report);
        for (const auto& [cell, name] : request.sectorNames) {
            if (std::min(cell.column, cell.row) < 0 || std::max(cell.column, cell.row) >= chart.grid.cellsPerSide())
                throw Error(Tr::tr("The sector \"%1\" is not on the grid.").arg(toQString(name)));
            chart.grid.sectorNames[cell] = checkedName(galaxy, name);
        }
        std::erase_if(chart.grid.sectorNames, [](const auto& sector) { return sector.second.empty(); });

        if (request.marker)
            chart.marker = checkedId(galaxy, *request.marker);
        if (request.removeMarker)
            chart.marker.reset();
        for (const auto& [row, isForced] : request.forcedLabels) {
            if (isForced)
                chart.labelledStars.insert(checkedId(galaxy, row));
            else
                chart.labelledStars.erase(checkedId(galaxy, row));
        }
        editBookmarks(chart, galaxy, request);

        const bool differs = chart != galaxy.chart();
        const QString summary = differs ? Tr::tr("Changed the chart.") : Tr::tr("The chart was already so.");
        return chartOutcome(galaxy, chart, titleOf(galaxy.chart(), chart), summary, report.warnings);
    });
}

} // namespace starwright
