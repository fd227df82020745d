#include "core/Tr.h"
#include "editor/access/ReadingOrder.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QTabBar>

namespace starwright {
namespace {

/// The bars, the centre and the panels that are in sight, floating ones last.
QList<QWidget*> regionsOf(const QMainWindow& window)
{
    QList<QWidget*> regions = partsInReadingOrder(window);
    regions.removeIf([](QWidget* region) { return qobject_cast<QTabBar*>(region); });
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        if (dock->isFloating() && dock->isVisible())
            regions.append(dock);
    }
    return regions;
}

void focusNextRegion(const QMainWindow& window, bool isBackward)
{
    QList<QWidget*> regions = regionsOf(window);
    if (isBackward)
        std::ranges::reverse(regions);
    const auto holdsFocus = [](const QWidget* region) { return region->isAncestorOf(QApplication::focusWidget()); };
    if (const auto current = std::ranges::find_if(regions, holdsFocus); current != regions.end())
        std::ranges::rotate(regions, current + 1);
    for (QWidget* region : std::as_const(regions)) {
        const auto* dock = qobject_cast<QDockWidget*>(region);
        if (focusInside(dock ? *dock->widget() : *region))
            return;
    }
}

} // namespace

void addFocusActions(ActionRegistry& actions, QMainWindow* window)
{
    QMenu* menu = actions.menu(Menu::View)->addMenu(Tr::tr("Keyboard &Focus"));
    menu->setToolTipsVisible(true);
    actions.add(menu,
                {"next-panel", Tr::tr("&Next Panel"), Tr::tr("Give the keyboard to the next panel"), {Qt::Key_F6}},
                [window] { focusNextRegion(*window, false); });
    actions.add(menu,
                {"previous-panel",
                 Tr::tr("&Previous Panel"),
                 Tr::tr("Give the keyboard to the previous panel"),
                 {Qt::SHIFT | Qt::Key_F6}},
                [window] { focusNextRegion(*window, true); });
    actions.add(
        menu, {"focus-map", Tr::tr("Back to the &Map"), Tr::tr("Give the keyboard to the map"), {Qt::CTRL | Qt::Key_0}},
        [window] { focusInside(*window->centralWidget()); });
}

} // namespace starwright
