#pragma once

#include "editor/dialogs/FormDialog.h"

class QDoubleSpinBox;

namespace starwright {

class ScopeBox;
class SeedBox;
class Workspace;

/// Gives planets, and perhaps stations, to the stars that have none.
class SystemsDialog : public FormDialog {
    Q_OBJECT

public:
    SystemsDialog(Workspace& workspace, QWidget* parent);

protected:
    bool run() override;

private:
    Workspace& m_workspace;
    ScopeBox* m_scope;
    SeedBox* m_seed;
    QDoubleSpinBox* m_stations;
};

} // namespace starwright
