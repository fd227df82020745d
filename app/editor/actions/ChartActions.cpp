#include "core/Text.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/dialogs/GridDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/map/MapView.h"
#include "editor/shell/Workspace.h"
#include "ops/chart/ChartEdits.h"

#include <QMenu>

namespace starwright {
namespace {

void nameSector(Workspace& workspace, MapView& map)
{
    const Grid& grid = workspace.galaxy().grid();
    const std::optional<Row> star = workspace.document().selectedStar();
    const Vec3 unpointed = star ? workspace.galaxy().position(*star) : workspace.navigator().destination().target;
    const std::optional<GridCell> cell = grid.cellAt(map.pointedPlace().value_or(unpointed));
    if (!cell) {
        Q_EMIT workspace.reported({Tr::tr("That place is outside the grid, so it has no sector.")});
        return;
    }
    const QString oldName = grid.sectorNames.contains(*cell) ? toQString(grid.sectorNames.at(*cell)) : QString();
    const QString label = Tr::tr("Name of sector %1:").arg(toQString(grid.addressText(cell)));
    if (const std::optional<QString> name = askForText(map.window(), Tr::tr("Name Sector"), label, oldName))
        workspace.perform(editChart(workspace.galaxy(), {.sectorNames = {{*cell, name->toStdString()}}}));
}

} // namespace

void addChartActions(ActionRegistry& actions, Workspace& workspace, MapView& map)
{
    QMenu* menu = actions.menu(Menu::Chart);
    const auto edit = [&workspace](const EditChart& request) {
        workspace.perform(editChart(workspace.galaxy(), request));
    };
    const auto isMarked = [&workspace](Row star) {
        return workspace.galaxy().chart().marker == workspace.galaxy().id(star);
    };
    const auto isLabelled = [&workspace](Row star) {
        return workspace.galaxy().chart().labelledStars.contains(workspace.galaxy().id(star));
    };

    QAction* marker = actions.addForStar(menu,
                                         {"set-marker",
                                          Tr::tr("&You Are Here"),
                                          Tr::tr("Put the marker on the selected star, or take it off"),
                                          {Qt::Key_M}},
                                         [=](Row star) { edit({.marker = star, .removeMarker = isMarked(star)}); });
    QAction* label = actions.addForStar(
        menu,
        {"force-label", Tr::tr("Always Show &Label"), Tr::tr("Keep the selected star's name on the map"), {Qt::Key_L}},
        [=](Row star) { edit({.forcedLabels = {{star, !isLabelled(star)}}}); });
    marker->setCheckable(true);
    label->setCheckable(true);
    const auto follow = [=, &workspace] {
        const std::optional<Row> star = workspace.document().selectedStar();
        marker->setChecked(star && isMarked(*star));
        label->setChecked(star && isLabelled(*star));
    };
    QObject::connect(&workspace.document(), &Document::selectionChanged, marker, follow);
    QObject::connect(&workspace.document(), &Document::changed, marker, follow);
    menu->addSeparator();

    actions.add(menu,
                {"name-sector",
                 Tr::tr("&Name Sector…"),
                 Tr::tr("Name the sector under the cursor, or else the selected star's, or else the one at the centre"),
                 {Qt::SHIFT | Qt::Key_N}},
                [&] { nameSector(workspace, map); });
    actions.add(menu, {"grid", Tr::tr("&Grid Settings…"), Tr::tr("Set the numbers of quadrants and sectors")},
                [&] { GridDialog(workspace, map.window()).exec(); });
}

} // namespace starwright
