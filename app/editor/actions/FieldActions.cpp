#include "core/Tr.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/fields/FieldDialog.h"
#include "editor/fields/FieldListDialog.h"

namespace starwright {

void addFieldActions(ActionRegistry& actions, Workspace& workspace, QWidget* window)
{
    actions.add(actions.menu(Menu::Design),
                {"fields", Tr::tr("&Fields…"), Tr::tr("Add, change and remove custom fields")},
                [&workspace, window] { FieldListDialog(workspace, window).exec(); });
    actions.add(actions.menu(Menu::Design),
                {"add-field", Tr::tr("Add Field…"), Tr::tr("Define a custom field, which every star then has")},
                [&workspace, window] { FieldDialog(workspace, {}, window).exec(); });
}

} // namespace starwright
