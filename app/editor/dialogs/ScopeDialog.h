#pragma once

#include "editor/dialogs/FormDialog.h"
#include "editor/dialogs/Operations.h"
#include "model/Scope.h"

namespace starwright {

class ScopeBox;

/// Asks which stars to run an operation on, with `more` rows below that.
class ScopeDialog : public FormDialog {
public:
    using OperationOn = std::function<Operation(const Scope&)>;

    ScopeDialog(Workspace& workspace, QWidget* parent, const QString& title, const QString& buttonText,
                const QList<QWidget*>& more, OperationOn operationOn);

protected:
    bool run() override;

private:
    Workspace& m_workspace;
    ScopeBox* m_scope;
    OperationOn m_operationOn;
};

} // namespace starwright
