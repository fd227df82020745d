#pragma once

#include "editor/dialogs/FormDialog.h"

class QComboBox;
class QLineEdit;

namespace starwright {

class Workspace;

/// Moves, rotates and scales stars by typed amounts, which are written as for the command `move`.
class TransformDialog : public FormDialog {
    Q_OBJECT

public:
    TransformDialog(Workspace& workspace, QWidget* parent);

protected:
    bool run() override;

private:
    QLineEdit* addLine(const char* name, const QString& label, const QString& placeholder);

    Workspace& m_workspace;
    QLineEdit* m_by;
    QLineEdit* m_angle;
    QComboBox* m_axis;
    QLineEdit* m_scale;
    QLineEdit* m_about;
};

} // namespace starwright
