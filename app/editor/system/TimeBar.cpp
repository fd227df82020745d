#include "editor/system/TimeBar.h"

#include "core/Units.h"
#include "editor/shell/Theme.h"
#include "systemview/SystemView.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace starwright {
namespace {

constexpr int stepsPerLap = 1000;

} // namespace

TimeBar::TimeBar(SystemView& view, QWidget* parent)
    : QWidget(parent)
    , m_view(view)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_day(makeLabel(LabelRole::Plain))
    , m_speed(new QComboBox)
{
    m_slider->setObjectName("timeSlider");
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setToolTip(tr("Drag through one orbit of the selected body, or through a year"));
    m_slider->setRange(0, stepsPerLap - 1);
    m_slider->setSingleStep(stepsPerLap / 200);
    m_slider->setPageStep(stepsPerLap / 10);
    m_day->setObjectName("timeDay");
    m_day->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Day %1").arg(locale().toString(88888.8, 'f', 1))));
    m_speed->setObjectName("timeSpeed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("How fast time plays"));
    for (const double factor : {0.01, 0.1, 0.5, 1.0, 2.0, 10.0, 100.0, 1000.0})
        m_speed->addItem(tr("%L1×").arg(factor), factor);
    m_speed->setCurrentIndex(m_speed->findData(1.0));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 3, 6, 3);
    row->setSpacing(8);
    row->addWidget(makePlayButton(view));
    row->addWidget(m_slider, 1);
    row->addWidget(m_day);
    row->addWidget(m_speed);

    connect(&view, &SystemView::dayChanged, this, &TimeBar::showDay);
    connect(m_slider, &QSlider::valueChanged, this, &TimeBar::scrubTo);
    connect(m_slider, &QSlider::sliderPressed, &view, [&view] { view.setPlaying(false); });
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_view.setSpeed(m_speed->currentData().toDouble()); });
    setLapDays(0);
}

void TimeBar::setLapDays(double days)
{
    m_lapDays = days > 0 ? days : daysPerYear;
    showDay();
}

void TimeBar::showDay()
{
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(int(std::fmod(m_view.day() / m_lapDays, 1) * stepsPerLap));
    m_day->setText(tr("Day %1").arg(locale().toString(m_view.day(), 'f', 1)));
}

void TimeBar::scrubTo(int step)
{
    // The middle of the step, so that rounding never lands in the step or the lap before.
    m_view.setDay((std::floor(m_view.day() / m_lapDays) + (step + 0.5) / stepsPerLap) * m_lapDays);
}

QToolButton* makePlayButton(SystemView& view)
{
    auto* button = new QToolButton;
    button->setObjectName("systemPlay");
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button](bool isPlaying) {
        button->setIcon(themeIcon(isPlaying ? "pause" : "play"));
        button->setText(isPlaying ? TimeBar::tr("Pause") : TimeBar::tr("Play"));
        button->setToolTip(isPlaying ? TimeBar::tr("Stop the bodies where they are")
                                     : TimeBar::tr("Set the bodies moving on their orbits"));
    };
    QObject::connect(button, &QToolButton::clicked, &view, [&view] { view.setPlaying(!view.isPlaying()); });
    QObject::connect(&view, &SystemView::playingChanged, button, follow);
    follow(false);
    return button;
}

} // namespace starwright
