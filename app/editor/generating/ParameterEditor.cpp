#include "editor/generating/ParameterEditor.h"

#include "core/Text.h"
#include "editor/controls/NumberBox.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QSlider>

#include <cmath>

namespace starwright {
namespace {

constexpr int sliderSteps = 200;

bool isLength(const RecipeParameter& parameter)
{
    return parameter.unit == Tr::tr("ly");
}

} // namespace

ParameterEditor::ParameterEditor(const RecipeParameter& parameter, QWidget* parent)
    : QWidget(parent)
    , m_parameter(parameter)
    , m_shownPerUnit(parameter.isShare ? 100 : 1)
    , m_isLogarithmic(parameter.max > 1000)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_number(isLength(parameter) ? makeLengthBox() : new NumberBox)
{
    setToolTip(parameter.help);
    m_slider->setRange(0, sliderSteps);
    m_slider->setMinimumWidth(130);
    m_slider->setFocusPolicy(Qt::ClickFocus);
    m_number->setObjectName(toQString(parameter.key));
    m_number->setDecimals(parameter.decimals - (parameter.isShare ? 2 : 0));
    m_number->setRange(parameter.min * m_shownPerUnit, parameter.max * m_shownPerUnit);
    m_number->setSingleStep(std::pow(10.0, -m_number->decimals()));
    if (m_isLogarithmic)
        m_number->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    if (parameter.isShare)
        m_number->setSuffix(tr("%"));
    else if (!parameter.unit.isEmpty() && !isLength(parameter))
        m_number->setSuffix(u' ' + parameter.unit);
    m_number->setGroupSeparatorShown(true);
    m_number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_number->setAlignment(Qt::AlignRight);
    m_number->setFixedWidth(108);
    setFocusProxy(m_number);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_number);

    connect(m_slider, &QSlider::valueChanged, this,
            [this](int position) { m_number->setValue(valueAt(position) * m_shownPerUnit); });
    connect(m_number, &QDoubleSpinBox::valueChanged, this, [this](double shown) {
        // Rounded as its digits are, so that 0.7% gives the same galaxy as 0.007 on the command line.
        const double value = QString::number(shown / m_shownPerUnit, 'f', m_parameter.decimals).toDouble();
        if (!m_slider->hasFocus())
            moveSliderTo(value);
        Q_EMIT edited(value);
    });
}

void ParameterEditor::setValue(double value)
{
    const QSignalBlocker blocker(m_number);
    m_number->setValue(value * m_shownPerUnit);
    moveSliderTo(value);
}

double ParameterEditor::scaled(double value) const
{
    return m_isLogarithmic ? std::log1p(value) : value;
}

double ParameterEditor::valueAt(int position) const
{
    const double along = std::lerp(scaled(m_parameter.min), scaled(m_parameter.max), double(position) / sliderSteps);
    // Two digits are all that a slider can aim at.
    return m_isLogarithmic ? QString::number(std::expm1(along), 'g', 2).toDouble() : along;
}

void ParameterEditor::moveSliderTo(double value)
{
    const QSignalBlocker blocker(m_slider);
    const double low = scaled(m_parameter.min);
    m_slider->setValue(qRound(sliderSteps * (scaled(value) - low) / (scaled(m_parameter.max) - low)));
}

} // namespace starwright
