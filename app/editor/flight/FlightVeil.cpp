#include "editor/flight/FlightVeil.h"

#include "core/Units.h"
#include "editor/flight/Flight.h"
#include "editor/flight/Scenery.h"
#include "editor/shell/Workspace.h"
#include "view/overlays/MapColors.h"

#include <QEvent>
#include <QPainter>

#include <cmath>

namespace starwright {
namespace {

/// The share of the light that is the live view's.
constexpr double viewShare = 0.3;

QPointF pointOf(ScreenPoint point)
{
    return {point.x, point.y};
}

} // namespace

FlightVeil::FlightVeil(const Flight& flight, Scenery& scenery, QWidget* map)
    : QWidget(map)
    , m_flight(flight)
    , m_scenery(scenery)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    resize(map->size());
    map->installEventFilter(this);
    connect(&scenery, &Scenery::changed, this, qOverload<>(&QWidget::update));
    connect(&flight.workspace().navigator(), &Navigator::moved, this, qOverload<>(&QWidget::update));
}

bool FlightVeil::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void FlightVeil::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setOpacity(viewShare);
    painter.drawImage(rect(), m_scenery.picture(size(), devicePixelRatioF()));
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPath(painter);
    paintShip(painter);
}

void FlightVeil::paintPath(QPainter& painter) const
{
    constexpr double stepHops = 0.125;
    const Camera camera = m_flight.workspace().navigator().camera();
    const Ship& ship = m_flight.ship();
    QList<QLineF> lines;
    std::optional<ScreenPoint> from = camera.project(ship.position());
    for (int step = int(ship.hopsFlown() / stepHops) + 1; step * stepHops <= ship.path().hopCount(); ++step) {
        const std::optional<ScreenPoint> to = camera.project(ship.path().at(step * stepHops));
        if (from && to)
            lines.append({pointOf(*from), pointOf(*to)});
        from = to;
    }
    painter.setPen(QPen(QColor(mapColors::marker), 0));
    painter.drawLines(lines);
}

void FlightVeil::paintShip(QPainter& painter) const
{
    const Camera camera = m_flight.workspace().navigator().camera();
    const std::optional<ScreenPoint> point = camera.project(m_flight.ship().position());
    if (!point)
        return;
    const Vec2 facing = camera.across(m_flight.ship().camera(camera.sizePx()).forward());
    painter.translate(pointOf(*point));
    painter.rotate(std::atan2(facing.y, facing.x) / radiansPerDegree);
    painter.setPen(QPen(QColor(mapColors::space), 1.5));
    painter.setBrush(QColor(mapColors::marker));
    painter.drawPolygon(QPolygonF({{13, 0}, {-9, 9}, {-4, 0}, {-9, -9}}));
}

} // namespace starwright
