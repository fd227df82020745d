#pragma once

#include "generate/Recipe.h"

#include <QWidget>

class QDoubleSpinBox;
class QSlider;

namespace starwright {

/// A slider and a number box for one parameter of a recipe. A range of several powers of ten slides logarithmically,
/// and a share of the stars is shown as a percentage.
class ParameterEditor : public QWidget {
    Q_OBJECT

public:
    explicit ParameterEditor(const RecipeParameter& parameter, QWidget* parent = nullptr);

    /// Does not emit `edited`.
    void setValue(double value);

Q_SIGNALS:
    void edited(double value);

private:
    /// The slider's scale, on which it moves evenly.
    double scaled(double value) const;
    double valueAt(int position) const;
    void moveSliderTo(double value);

    const RecipeParameter& m_parameter;
    double m_shownPerUnit;
    bool m_isLogarithmic;
    QSlider* m_slider;
    QDoubleSpinBox* m_number;
};

} // namespace starwright
