#include "core/Text.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/actions/Menus.h"
#include "editor/filters/FilterDialogs.h"
#include "editor/shell/Workspace.h"

#include <QMenu>

namespace starwright {
namespace {

/// A submenu that lists the saved filters, and calls `run` with the name of the one that is chosen.
void addFilterList(QMenu* parent, Workspace& workspace, const QString& title,
                   const std::function<void(const std::string&)>& run)
{
    QMenu* menu = parent->addMenu(title);
    fillWhenOpened(menu, Tr::tr("No saved filters"), [menu, &workspace, run] {
        for (const SavedFilter& filter : workspace.galaxy().chart().savedFilters)
            menu->addAction(menuText(toQString(filter.name)), menu, std::bind_front(run, filter.name));
    });
}

} // namespace

void addFilterActions(ActionRegistry& actions, Workspace& workspace, QWidget* window, std::function<void()> editQuery)
{
    QMenu* menu = actions.menu(Menu::Select);
    menu->addSeparator();
    actions.add(menu,
                {"edit-query",
                 Tr::tr("Filter by &Query"),
                 Tr::tr("Type a query in the Filters panel"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_F}},
                std::move(editQuery));
    QAction* clear = actions.add(menu, {"clear-filter", Tr::tr("Clear Filter"), Tr::tr("Turn every filter off")},
                                 [&workspace] { workspace.filter().setQuery({}); });
    QAction* save = actions.add(
        menu, {"save-filter", Tr::tr("Save Filter…"), Tr::tr("Save the filter in the galaxy, under a name")},
        [&workspace, window] { askToSaveFilter(workspace, window); });
    const auto enable = [&filter = workspace.filter(), clear, save] {
        clear->setEnabled(!filter.text().isEmpty() || !filter.error().isEmpty());
        save->setEnabled(filter.isActive() && filter.error().isEmpty());
    };
    QObject::connect(&workspace.filter(), &Filter::changed, save, enable);
    enable();

    addFilterList(menu, workspace, Tr::tr("Apply Saved Filter"),
                  std::bind_front(applySavedFilter, std::ref(workspace)));
    addFilterList(menu, workspace, Tr::tr("Rename Saved Filter"),
                  std::bind_front(askToRenameFilter, std::ref(workspace), window));
    addFilterList(menu, workspace, Tr::tr("Delete Saved Filter"),
                  std::bind_front(deleteSavedFilter, std::ref(workspace), window));
}

} // namespace starwright
