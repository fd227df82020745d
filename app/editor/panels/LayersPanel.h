#pragma once

#include "model/FieldTable.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace starwright {

class LiveScene;
class Navigator;
class Workspace;

/// The Layers dock: what the map draws, what colours the stars, the exposure and the lens.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    QLayout* makeLayerBoxes();
    void addColorRows(QFormLayout* form);
    /// Lists the fields that the galaxy has now, and shows the one that colours the map.
    void showColoring();
    void addExposureRow(QFormLayout* form);
    void addLensRow(QFormLayout* form, Navigator& navigator);

    const Workspace& m_workspace;
    LiveScene& m_scene;
    QComboBox* m_colorBy;
    QComboBox* m_palette;
    std::optional<FieldTable> m_listedFields;
};

} // namespace starwright
