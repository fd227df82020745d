#include "editor/flight/FlightView.h"

#include "core/Text.h"
#include "core/Units.h"
#include "editor/flight/Flight.h"
#include "editor/flight/Scenery.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Workspace.h"
#include "view/Picking.h"
#include "view/overlays/MapColors.h"
#include "view/wording/Wording.h"

#include <QKeyEvent>
#include <QPainter>

namespace starwright {
namespace {

constexpr double crosshairPx = 12;

} // namespace

FlightView::FlightView(Flight& flight, Scenery& scenery, QWidget* parent)
    : QWidget(parent)
    , m_flight(flight)
    , m_scenery(scenery)
{
    setAccessibleName(tr("View from the ship"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    connect(&scenery, &Scenery::changed, this, qOverload<>(&QWidget::update));
    connect(&flight, &Flight::stateChanged, this, qOverload<>(&QWidget::update));
}

std::optional<Row> FlightView::aimedStar() const
{
    const Workspace& workspace = m_flight.workspace();
    const Camera camera = m_flight.ship().camera({width(), height()});
    const auto pick = [&](const StarSet& among) {
        return pickStar(workspace.galaxy(), workspace.index(), among, camera, camera.sizePx() / 2.0, crosshairPx);
    };
    const std::optional<Row> star = pick(m_scenery.nearRows());
    return star && workspace.galaxy().stars().contains(*star) ? star : pick(workspace.galaxy().stars());
}

void FlightView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawImage(rect(), m_scenery.picture(size(), devicePixelRatioF()));
    painter.setRenderHint(QPainter::Antialiasing);
    paintCrosshair(painter);
    if (!m_flight.isRunning()) {
        paintCaption(painter, height() - 40,
                     tr("Drag or use the arrows to aim  ·  Enter flies there  ·  %1 shows the map  ·  Esc leaves")
                         .arg(keyOf("flight-map")),
                     mapColors::quietText);
    }
}

void FlightView::mousePressEvent(QMouseEvent* event)
{
    m_dragPoint = event->position();
}

void FlightView::mouseMoveEvent(QMouseEvent* event)
{
    // The sky follows the hand.
    const QPointF dragPx = std::exchange(m_dragPoint, event->position()) - event->position();
    const double pxPerRadian = m_flight.ship().camera({width(), height()}).pxPerLy();
    m_flight.look(Vec2(dragPx.x(), dragPx.y()) / (pxPerRadian * radiansPerDegree));
}

void FlightView::keyPressEvent(QKeyEvent* event)
{
    const auto is = [event](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const Vec2 turn(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up));
    if (turn != Vec2(0))
        m_flight.look(turn * (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.25 : 2.0));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        Q_EMIT flyThereWanted();
    else
        QWidget::keyPressEvent(event);
}

void FlightView::paintCrosshair(QPainter& painter) const
{
    const std::optional<Row> star = aimedStar();
    const QPointF center = QRectF(rect()).center();
    // The dark edge keeps it plain against the core.
    for (const QPen& pen : {QPen(QColor::fromRgba(mapColors::plate), 4), QPen(QColor(mapColors::selection), 2)}) {
        painter.setPen(pen);
        for (const QPointF side : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(center + side * crosshairPx, center + side * (crosshairPx + 9));
    }
    if (!star)
        return;
    const Galaxy& galaxy = m_flight.workspace().galaxy();
    if (const std::optional<ScreenPoint> point =
            m_flight.ship().camera({width(), height()}).project(galaxy.position(*star))) {
        painter.setPen(QPen(QColor(mapColors::hover), 1.2));
        painter.drawEllipse(QPointF(point->x, point->y), 6, 6);
    }
    const double distanceLy = glm::distance(galaxy.position(*star), m_flight.ship().position());
    paintCaption(painter, height() / 2 + 30,
                 tr("%1  ·  %2").arg(toQString(galaxy.name(*star)), displayDistance(distanceLy)), mapColors::text);
}

void FlightView::paintCaption(QPainter& painter, int top, const QString& text, QRgb color) const
{
    const QSize sizePx = fontMetrics().size(Qt::TextSingleLine, text) + QSize(18, 8);
    const QRect plate(QPoint((width() - sizePx.width()) / 2, top), sizePx);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(mapColors::plate));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(QColor(color));
    painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace starwright
