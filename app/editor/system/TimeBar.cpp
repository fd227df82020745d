#include "editor/system/TimeBar.h"

#include "core/Units.h"
#include "editor/shell/Theme.h"
#include "model/StarSystem.h"
#include "systemview/SystemView.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyleOptionSlider>
#include <QToolButton>

#include <cmath>

namespace starwright {
namespace {

constexpr int stepsPerLap = 1000;

/// A slider whose handle comes to a click, and can be dragged on from there.
class JumpingSlider : public QSlider {
public:
    using QSlider::QSlider;

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        QStyleOptionSlider option;
        initStyleOption(&option);
        const QRect handle = style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
        if (event->button() == Qt::LeftButton && !handle.contains(event->pos())) {
            setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle.width() / 2,
                                                     width() - handle.width(), option.upsideDown));
        }
        // Level with the handle, since a press above or below it would step on by a page.
        QMouseEvent level(event->type(), QPointF(event->position().x(), handle.center().y()), event->globalPosition(),
                          event->button(), event->buttons(), event->modifiers());
        QSlider::mousePressEvent(&level);
    }
};

/// The longest period of any planet; a year if there is none.
double slowestPlanetDays(const StarSystem& system)
{
    double days = 0;
    for (const Body& body : system.bodies) {
        if (body.kind == BodyKind::Planet)
            days = std::max(days, body.orbit.periodDays);
    }
    return days > 0 ? days : daysPerYear;
}

QString spanText(double days)
{
    const auto rough = [](double amount) { return QLocale().toString(amount, 'f', amount < 100 ? 1 : 0); };
    if (days < 1)
        return TimeBar::tr("Spans %1 hours").arg(rough(days * 24));
    return days < 2 * daysPerYear ? TimeBar::tr("Spans %1 days").arg(rough(days))
                                  : TimeBar::tr("Spans %1 years").arg(rough(days / daysPerYear));
}

} // namespace

TimeBar::TimeBar(SystemView& view, QWidget* parent)
    : QWidget(parent)
    , m_view(view)
    , m_slider(new JumpingSlider(Qt::Horizontal))
    , m_span(makeLabel(LabelRole::Caption))
    , m_day(makeLabel(LabelRole::Plain))
    , m_speed(new QComboBox)
{
    m_slider->setObjectName("timeSlider");
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setToolTip(tr("Click or drag through one orbit of the selected body, or of the outermost planet"));
    m_slider->setRange(0, stepsPerLap - 1);
    m_slider->setSingleStep(stepsPerLap / 200);
    m_slider->setPageStep(stepsPerLap / 10);
    m_span->setObjectName("timeSpan");
    m_day->setObjectName("timeDay");
    m_day->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Day %1").arg(locale().toString(888888.8, 'f', 1))));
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
    row->addWidget(m_span);
    row->addWidget(m_day);
    row->addWidget(m_speed);

    connect(&view, &SystemView::dayChanged, this, &TimeBar::showDay);
    connect(m_slider, &QSlider::valueChanged, this, &TimeBar::scrubTo);
    connect(m_slider, &QSlider::sliderPressed, &view, [&view] { view.setPlaying(false); });
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_view.setSpeed(m_speed->currentData().toDouble()); });
    spanOrbitOf({}, nullptr);
}

void TimeBar::spanOrbitOf(const StarSystem& system, const Body* body)
{
    m_lapDays = body && body->orbit.periodDays > 0 ? body->orbit.periodDays : slowestPlanetDays(system);
    m_span->setText(spanText(m_lapDays));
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
