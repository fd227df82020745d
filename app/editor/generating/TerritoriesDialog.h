#pragma once

#include "editor/dialogs/FormDialog.h"

class QCheckBox;
class QSpinBox;

namespace starwright {

class ScopeBox;
class SeedBox;
class Workspace;

/// Grows the factions' territories. It starts with the seed and the roughness with which they were last grown.
class TerritoriesDialog : public FormDialog {
    Q_OBJECT

public:
    TerritoriesDialog(Workspace& workspace, QWidget* parent);

protected:
    bool run() override;

private:
    Workspace& m_workspace;
    ScopeBox* m_scope;
    QSpinBox* m_roughness;
    SeedBox* m_seed;
    QCheckBox* m_overwrite;
};

} // namespace starwright
