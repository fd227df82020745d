#pragma once

#include "editor/dialogs/FormDialog.h"

class QComboBox;
class QSpinBox;

namespace starwright {

class Workspace;

/// Exports the map as it is shown, as a poster of any size or as a vector chart.
class ImageDialog : public FormDialog {
    Q_OBJECT

public:
    ImageDialog(Workspace& workspace, QWidget* parent);

protected:
    bool run() override;

private:
    QComboBox* makeSizeList();

    Workspace& m_workspace;
    QComboBox* m_type;
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace starwright
