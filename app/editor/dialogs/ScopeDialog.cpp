#include "editor/dialogs/ScopeDialog.h"

#include "editor/controls/ScopeBox.h"

namespace starwright {

ScopeDialog::ScopeDialog(Workspace& workspace, QWidget* parent, const QString& title, const QString& buttonText,
                         const QList<QWidget*>& more, OperationOn operationOn)
    : FormDialog(title, buttonText, parent)
    , m_workspace(workspace)
    , m_scope(new ScopeBox(workspace))
    , m_operationOn(std::move(operationOn))
{
    form().addRow(Tr::tr("&Stars"), m_scope);
    for (QWidget* row : more)
        form().addRow(row);
}

bool ScopeDialog::run()
{
    tryOperation(m_workspace, this, windowTitle(), m_operationOn(m_scope->scope().value())).value();
    return true;
}

} // namespace starwright
