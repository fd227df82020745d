#include "editor/flight/FlightBar.h"

#include "core/Text.h"
#include "editor/access/KeyOverride.h"
#include "editor/access/ReadingOrder.h"
#include "editor/flight/Flight.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"

#include <QLabel>
#include <QLocale>
#include <QMainWindow>
#include <QProgressBar>
#include <QSlider>

#include <cmath>

namespace starwright {
namespace {

/// The slider runs from a tenth of a jump a second to ten jumps.
constexpr int stepsPerDecade = 20;
constexpr int progressSteps = 160;

} // namespace

FlightBar::FlightBar(Flight& flight, const QList<QAction*>& commands, QWidget* parent)
    : QToolBar(tr("Flight"), parent)
    , m_flight(flight)
    , m_progress(new QProgressBar)
    , m_status(makeLabel(LabelRole::Plain))
{
    setObjectName("flightBar");
    setMovable(false);
    setIconSize({20, 20});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggleViewAction()->setVisible(false);
    addActions(commands);
    addSeparator();
    addSpeed();
    addSeparator();

    m_progress->setAccessibleName(tr("Progress along the route"));
    m_progress->setFixedSize(progressSteps, 8);
    m_progress->setTextVisible(false);
    m_status->setObjectName("flightStatus");
    m_status->setIndent(8);
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    addWidget(m_progress);
    addWidget(m_status);

    hide();
    connect(&flight, &Flight::aboardChanged, this, &QWidget::setVisible);
    connect(&flight, &Flight::stateChanged, this, &FlightBar::showProgress);
    connect(&flight, &Flight::moved, this, &FlightBar::showProgress);
}

void FlightBar::addSpeed()
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("flightSpeed");
    slider->setAccessibleName(tr("Speed"));
    slider->setToolTip(tr("How fast the ship flies"));
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setFixedWidth(120);
    slider->setRange(-stepsPerDecade, stepsPerDecade);
    QLabel* speed = makeLabel(LabelRole::Caption);
    speed->setIndent(6);
    const auto wording = [this](double hops) { return tr("%1 jumps/s").arg(locale().toString(hops, 'f', 1)); };
    speed->setMinimumWidth(fontMetrics().horizontalAdvance(wording(100)) + 6);
    speed->setText(wording(m_flight.hopsPerSecond()));
    connect(slider, &QSlider::valueChanged, this, [this, speed, wording](int step) {
        m_flight.setHopsPerSecond(std::pow(10, double(step) / stepsPerDecade));
        speed->setText(wording(m_flight.hopsPerSecond()));
    });
    // The window would take Tab for the flight map.
    new KeyOverride(slider, {Qt::Key_Tab},
                    [this] { focusInside(*static_cast<QMainWindow*>(window())->centralWidget()); });
    addWidget(slider);
    addWidget(speed);
}

void FlightBar::showProgress()
{
    if (!m_flight.isAboard())
        return;
    const Ship& ship = m_flight.ship();
    const int hops = ship.path().hopCount();
    m_progress->setMaximum(m_flight.isPlotting() ? 0 : progressSteps);
    m_progress->setValue(int(progressSteps * ship.hopsFlown() / std::max(hops, 1)));
    const QString name = toQString(m_flight.workspace().galaxy().name(m_flight.nextStop()));
    if (!m_flight.notice().isEmpty())
        m_status->setText(m_flight.notice());
    else if (m_flight.hasRoute())
        m_status->setText(
            tr("Jump %1 of %2  ·  Next stop: %3").arg(displayCount(ship.nextStop()), displayCount(hops), name));
    else
        m_status->setText(tr("At %1").arg(name));
}

} // namespace starwright
