#include "core/Tr.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/fields/FieldListDialog.h"

namespace starwright {

void addFieldActions(ActionRegistry& actions, Workspace& workspace, QWidget* window)
{
    actions.add(actions.menu(Menu::Design),
                {"fields", Tr::tr("&Fields…"), Tr::tr("Add, change and remove fields of your own")},
                [&workspace, window] { FieldListDialog(workspace, window).exec(); });
}

} // namespace starwright
