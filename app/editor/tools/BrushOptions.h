#pragma once

#include "ops/shaping/Brushes.h"

#include <QObject>

#include <array>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace starwright {

class PaintChooser;
class Workspace;

/// The controls of the four brushes, which share their size, symmetry and reach.
class BrushOptions : public QObject {
    Q_OBJECT

public:
    BrushOptions(Workspace& workspace, QObject* parent);

    /// Those that the options bar shows for one brush. The bar takes them over.
    QList<QWidget*> widgets(Brush brush) const;
    /// A stroke without a path.
    Stroke tip() const;
    /// All but the path. The filter, if there is one, is the mask.
    Result<BrushStars> request(Brush brush) const;

    void scaleRadius(double factor);
    /// Chooses a handy radius, if the one that is set would be a speck or would fill the map.
    void fitRadiusToView();

Q_SIGNALS:
    void changed();

private:
    Workspace& m_workspace;
    QDoubleSpinBox* m_radius;
    QWidget* m_radiusCaption;
    std::array<QSpinBox*, 4> m_strengths{}; ///< By brush. Erasing has none.
    QComboBox* m_symmetry;
    QCheckBox* m_allHeights;
    QCheckBox* m_erasesPinned;
    QCheckBox* m_thinsImported;
    PaintChooser* m_paint;
};

} // namespace starwright
