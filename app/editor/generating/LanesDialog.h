#pragma once

#include "editor/dialogs/FormDialog.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSlider;

namespace starwright {

class ScopeBox;
class SeedBox;
class Workspace;

/// Generates a network of lanes between some stars, in place of the generated lanes that they have.
class LanesDialog : public FormDialog {
    Q_OBJECT

public:
    LanesDialog(Workspace& workspace, QWidget* parent);

protected:
    bool run() override;

private:
    Workspace& m_workspace;
    ScopeBox* m_scope;
    QSlider* m_density;
    QDoubleSpinBox* m_maxLength;
    QComboBox* m_crossings;
    SeedBox* m_seed;
    QCheckBox* m_connected;
};

} // namespace starwright
