#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/names/NameStylesDialog.h"
#include "editor/names/RenameDialog.h"

#include <QMenu>

namespace starwright {

void addNameActions(ActionRegistry& actions, Workspace& workspace, QWidget* window,
                    const std::function<void()>& showDuplicates)
{
    QMenu* menu = actions.menu(Menu::Design);
    menu->addSeparator();
    actions.add(menu,
                {"rename-stars",
                 Tr::tr("Re&name Stars…"),
                 Tr::tr("Rename many stars in a style, from a pattern, or by find and replace"),
                 {Qt::SHIFT | Qt::Key_F2}},
                [&workspace, window] { RenameDialog(workspace, window).exec(); });
    actions.add(menu, {"name-styles", Tr::tr("Name St&yles…"), Tr::tr("Make a style of names from your own examples")},
                [&workspace, window] { NameStylesDialog(workspace, window).exec(); });
    actions.add(menu, {"find-duplicates", Tr::tr("Find &Duplicate Names"), Tr::tr("List the stars that share a name")},
                showDuplicates);
    menu->addSeparator();
}

} // namespace starwright
