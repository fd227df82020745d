#include "core/Text.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/dialogs/ScopeJobs.h"
#include "editor/dialogs/TransformDialog.h"
#include "editor/shell/Workspace.h"
#include "generate/Arms.h"
#include "query/QueryText.h"
#include "query/Selecting.h"

#include <QMenu>

namespace starwright {
namespace {

void selectOrReport(Workspace& workspace, const Result<Scope>& scope, const QString& ifEmpty)
{
    if (!scope)
        workspace.warn(scope.error());
    else if (scope->stars.isEmpty())
        Q_EMIT workspace.reported({ifEmpty});
    else
        workspace.document().selectStars(scope.value());
}

void filterToSelection(Workspace& workspace)
{
    if (const std::optional<std::string> query = selectionScope(workspace).query) {
        workspace.filter().setQuery(toQString(*query));
        return;
    }
    workspace.warn(Error(Tr::tr("The stars have changed since they were selected, so no query describes them now. "
                                "Select them again.")));
}

/// Keeps an entry in `menu` for each arm of the open galaxy.
void listArms(QMenu* menu, Workspace& workspace)
{
    const auto list = [menu, &workspace] {
        menu->clear();
        for (const std::vector<Vec2>& outline : armOutlines(workspace.galaxy().header().recipe)) {
            const QString text = Tr::tr("Arm %1").arg(menu->actions().size() + 1);
            QAction* arm = menu->addAction(text, menu, [&workspace, query = outlineQuery(outline)] {
                selectOrReport(workspace, findScope(workspace, query), Tr::tr("No star is left in this arm."));
            });
            arm->setToolTip(Tr::tr("Select the stars of this arm, from the bulge to the rim"));
        }
        if (menu->isEmpty())
            menu->addAction(Tr::tr("No arms are known here: use the lasso"))->setEnabled(false);
    };
    menu->setToolTipsVisible(true);
    QObject::connect(&workspace.document(), &Document::replaced, menu, list);
    list();
}

} // namespace

void addSelectActions(ActionRegistry& actions, Workspace& workspace, QWidget* window)
{
    QMenu* menu = actions.menu(Menu::Select);
    Document& document = workspace.document();
    actions.add(menu, {"select-all", Tr::tr("Select &All"), Tr::tr("Select every star"), {Qt::CTRL | Qt::Key_A}},
                [&] { document.selectStars({document.galaxy().stars(), std::string()}); });
    actions.addForSelection(menu, {"select-none", Tr::tr("Select &None"), Tr::tr("Select no star"), {Qt::Key_Escape}},
                            [&] { document.selectStars({}); });
    actions.add(menu,
                {"select-inverse",
                 Tr::tr("&Invert Selection"),
                 Tr::tr("Select the stars that are not selected"),
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_I}},
                [&] { document.selectStars(inverted(document.galaxy(), document.selection())); });
    menu->addSeparator();

    QAction* matches = actions.add(
        menu,
        {"select-matches",
         Tr::tr("Select All &Matches"),
         Tr::tr("Select the stars that match the filter"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
        [&] { selectOrReport(workspace, workspace.filter().scope(), Tr::tr("No star matches the filter.")); });
    actions.add(menu,
                {"select-pinned", Tr::tr("Select &Pinned Stars"), Tr::tr("Select the stars that regenerating keeps")},
                [&] { selectOrReport(workspace, findScope(workspace, "pinned"), Tr::tr("No star is pinned.")); });
    listArms(menu->addMenu(Tr::tr("Select Spiral A&rm")), workspace);
    menu->addSeparator();
    QAction* toFilter = actions.add(menu,
                                    {"filter-to-selection", Tr::tr("&Filter to Selection"),
                                     Tr::tr("Make the region or the query that chose the selection the filter")},
                                    [&] { filterToSelection(workspace); });

    // Another region may hold the same stars, which changes the query with no signal.
    const auto follow = [&workspace, matches, toFilter] {
        const std::optional<std::string>& query = workspace.document().selection().query;
        matches->setEnabled(workspace.filter().isActive());
        toFilter->setEnabled(query && !query->empty());
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, follow);
    QObject::connect(&document, &Document::selectionChanged, menu, follow);
    QObject::connect(&workspace.filter(), &Filter::changed, menu, follow);
    follow();

    actions.addForSelection(actions.menu(Menu::Edit),
                            {"transform",
                             Tr::tr("Trans&form…"),
                             Tr::tr("Move, rotate or scale the selection by typed amounts"),
                             {Qt::CTRL | Qt::Key_M}},
                            [&workspace, window] { TransformDialog(workspace, window).exec(); });
}

} // namespace starwright
