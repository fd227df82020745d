#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/generating/RegenerateDialog.h"
#include "editor/generating/SystemsDialog.h"

#include <QMenu>

namespace starwright {

void addRegenerateActions(ActionRegistry& actions, Workspace& workspace, QWidget* window)
{
    QMenu* menu = actions.menu(Menu::Design);
    menu->addSeparator();
    actions.add(menu,
                {"regenerate",
                 Tr::tr("Re&generate…"),
                 Tr::tr("Draw stars afresh, or make them thinner or denser, and keep your own work"),
                 {Qt::CTRL | Qt::Key_R}},
                [&workspace, window] { RegenerateDialog(workspace, window).exec(); });
    actions.add(menu,
                {"generate-systems", Tr::tr("Generate Syste&ms…"), Tr::tr("Give planets to stars that have none")},
                [&workspace, window] { SystemsDialog(workspace, window).exec(); });
}

} // namespace starwright
