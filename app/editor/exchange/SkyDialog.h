#pragma once

#include "document/Worker.h"
#include "editor/dialogs/FormDialog.h"
#include "render/Skybox.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace starwright {

class Workspace;

/// Exports the sky from a star as a game's skybox, and shows its panorama meanwhile.
class SkyDialog : public FormDialog {
    Q_OBJECT

public:
    SkyDialog(Workspace& workspace, Row star, QWidget* parent);

protected:
    bool run() override;

private:
    Skybox skybox() const;
    void drawPreview();

    Workspace& m_workspace;
    Row m_star;
    QLabel* m_preview;
    QComboBox* m_size;
    QDoubleSpinBox* m_exposure;
    QCheckBox* m_background;
    Worker m_worker;
};

} // namespace starwright
