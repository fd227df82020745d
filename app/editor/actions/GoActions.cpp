#include "core/Text.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/actions/Menus.h"
#include "editor/dialogs/Messages.h"
#include "editor/shell/Workspace.h"
#include "ops/chart/ChartEdits.h"
#include "view/Moves.h"
#include "view/wording/Wording.h"

#include <QLineEdit>
#include <QMenu>

namespace starwright {
namespace {

void addBookmark(Workspace& workspace, QWidget* window)
{
    const std::optional<Row> star = workspace.document().selectedStar();
    const QString suggestion = star ? displayName(workspace.galaxy(), *star)
                                    : Tr::tr("View %1").arg(workspace.galaxy().chart().bookmarks.size() + 1);
    if (const std::optional<QString> name =
            askForText(window, Tr::tr("Add Bookmark"), Tr::tr("Name of this view:"), suggestion)) {
        const EditChart request{.bookmarks = {{name->toStdString(), workspace.navigator().destination()}}};
        workspace.perform(editChart(workspace.galaxy(), request));
    }
}

void listBookmarks(QMenu* menu, Workspace& workspace, const std::function<void(const Bookmark&)>& choose)
{
    fillWhenOpened(menu, Tr::tr("No bookmarks yet"), [menu, &workspace, choose] {
        for (const Bookmark& bookmark : workspace.galaxy().chart().bookmarks)
            menu->addAction(menuText(toQString(bookmark.name)), [&workspace, choose, bookmark] {
                Q_EMIT workspace.aboutToAct();
                choose(bookmark);
            });
    });
}

} // namespace

void addGoActions(ActionRegistry& actions, Workspace& workspace, QLineEdit* search)
{
    QMenu* menu = actions.menu(Menu::Go);
    Navigator& navigator = workspace.navigator();
    actions.add(menu,
                {"search",
                 Tr::tr("&Search…"),
                 Tr::tr("Find a star, a place or a command"),
                 {Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::Key_F}},
                [search] {
                    search->setFocus();
                    search->selectAll();
                });
    menu->addSeparator();

    QAction* back =
        actions.add(menu, {"back", Tr::tr("&Back"), Tr::tr("Return to the view before"), {Qt::ALT | Qt::Key_Left}},
                    [&] { navigator.goBack(); });
    QAction* forward = actions.add(
        menu, {"forward", Tr::tr("&Forward"), Tr::tr("Return to the view after"), {Qt::ALT | Qt::Key_Right}},
        [&] { navigator.goForward(); });
    menu->addSeparator();

    actions.add(menu, {"frame-all", Tr::tr("Frame &All"), Tr::tr("Show the whole galaxy"), {Qt::Key_Home}},
                [&workspace] { workspace.frame(workspace.galaxy().stars()); });
    actions.addForSelection(
        menu, {"frame-selection", Tr::tr("Frame Se&lection"), Tr::tr("Go close to the selected stars"), {Qt::Key_F}},
        [&workspace] { workspace.goToStars(workspace.document().selection().stars); });
    actions.add(menu,
                {"frame-matches",
                 Tr::tr("Frame Ma&tches"),
                 Tr::tr("Show the stars that match the filter"),
                 {Qt::SHIFT | Qt::Key_F}},
                [&workspace] { workspace.goToStars(workspace.filter().matches()); });
    QAction* marker = actions.add(
        menu, {"go-to-marker", Tr::tr("Go to &Marker"), Tr::tr("Go to the \"you are here\" marker"), {Qt::Key_H}},
        [&] { workspace.goToMarker(); });
    menu->addSeparator();

    actions.add(menu,
                {"add-bookmark",
                 Tr::tr("A&dd Bookmark…"),
                 Tr::tr("Keep this view in the galaxy's file"),
                 {Qt::CTRL | Qt::Key_B}},
                [&workspace, search] { addBookmark(workspace, search->window()); });
    listBookmarks(menu->addMenu(Tr::tr("B&ookmarks")), workspace,
                  [&](const Bookmark& bookmark) { navigator.travelTo(bookmark.viewpoint); });
    listBookmarks(menu->addMenu(Tr::tr("&Remove Bookmark")), workspace, [&](const Bookmark& bookmark) {
        workspace.perform(editChart(workspace.galaxy(), {.removedBookmarks = {bookmark.name}}));
    });

    const auto follow = [&workspace, &navigator, back, forward, marker] {
        back->setEnabled(navigator.canGoBack());
        forward->setEnabled(navigator.canGoForward());
        marker->setEnabled(workspace.galaxy().chart().marker.has_value());
    };
    QObject::connect(&navigator, &Navigator::historyChanged, back, follow);
    QObject::connect(&workspace.document(), &Document::statusChanged, back, follow);
    follow();
}

} // namespace starwright
