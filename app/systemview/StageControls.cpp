#include "systemview/StageControls.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QStyleHints>

#include <cmath>

namespace starwright {
namespace {

using Pace = CameraRig::Pace;

/// The true scale spans so many powers of ten that it takes longer strides.
double zoomStep(SystemScale scale)
{
    return scale == SystemScale::True ? 1.6 : CameraStep::zoomPerNotch;
}

ScreenPoint pointOf(const QSinglePointEvent& event)
{
    return {event.position().x(), event.position().y()};
}

} // namespace

StageControls::StageControls(SystemStage& stage, QObject* parent)
    : QObject(parent)
    , m_stage(stage)
{
}

void StageControls::handle(const QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        press(static_cast<const QMouseEvent&>(event));
        break;
    case QEvent::MouseMove:
        move(static_cast<const QMouseEvent&>(event));
        break;
    case QEvent::MouseButtonRelease:
        release(static_cast<const QMouseEvent&>(event));
        break;
    case QEvent::MouseButtonDblClick:
        if (const auto& click = static_cast<const QMouseEvent&>(event); click.button() == Qt::LeftButton) {
            m_press.reset();
            m_stage.focusOn(m_stage.bodyAt(pointOf(click)), Pace::Travel);
            hover({});
        }
        break;
    case QEvent::Wheel:
        if (const auto& wheel = static_cast<const QWheelEvent&>(event); !m_stage.drag())
            steer(CameraStep::ofWheel(wheel), pointOf(wheel));
        break;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<const QNativeGestureEvent&>(event);
            pinch.gestureType() == Qt::ZoomNativeGesture)
            zoom(std::exp(-pinch.value()), pointOf(pinch), Pace::AtOnce);
        break;
    case QEvent::Leave:
        hover({});
        break;
    default:
        break;
    }
}

bool StageControls::usesKey(const QKeyEvent& event) const
{
    const int key = event.key();
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (key == Qt::Key_Escape)
        return m_stage.drag().has_value();
    const bool isShiftedLetter = key >= Qt::Key_A && key <= Qt::Key_Z && event.modifiers().testFlag(Qt::ShiftModifier);
    return !isShiftedLetter && (key == Qt::Key_F || key == Qt::Key_Home || CameraStep::ofKey(event));
}

void StageControls::pressKey(const QKeyEvent& event)
{
    const int key = event.key();
    if (key == Qt::Key_Escape)
        m_stage.setDrag({});
    else if (m_stage.drag())
        return;
    else if (key == Qt::Key_F || key == Qt::Key_Home)
        m_stage.focusOn(key == Qt::Key_F ? m_stage.selected() : std::nullopt, Pace::Travel);
    else if (const std::optional<CameraStep> step = CameraStep::ofKey(event))
        steer(*step);
}

void StageControls::press(const QMouseEvent& event)
{
    m_stage.setDrag({});
    const ScreenPoint point = pointOf(event);
    const bool isPlain = event.button() == Qt::LeftButton && event.modifiers() == Qt::NoModifier;
    m_press = Press{event.button(), point, point, m_stage.bodyAt(point), isPlain && isOnHandle(point)};
    if (m_press->isOnHandle)
        m_stage.setDrag(m_stage.handle());
    Q_EMIT pressed();
}

void StageControls::move(const QMouseEvent& event)
{
    const ScreenPoint point = pointOf(event);
    if (!m_press || event.buttons() == Qt::NoButton) {
        const bool grips = isOnHandle(point);
        m_cursor = grips ? Qt::SizeHorCursor : Qt::ArrowCursor;
        hover(grips ? std::nullopt : m_stage.bodyAt(point));
        return;
    }
    m_press->isDrag |= glm::distance(point, m_press->start) >= QGuiApplication::styleHints()->startDragDistance() / 2.0;
    if (!m_press->isDrag)
        return;
    const Vec2 step = point - std::exchange(m_press->last, point);
    hover({});
    if (m_press->isOnHandle) {
        if (std::optional<OrbitHandle> drag = m_stage.drag()) {
            drag->dragBy(point - m_press->start);
            m_stage.setDrag(std::move(drag));
        }
    } else {
        steer(CameraStep::ofDrag(m_press->button, event.modifiers(), step));
    }
}

void StageControls::release(const QMouseEvent& event)
{
    const std::optional<Press> ended = std::exchange(m_press, {});
    if (!ended)
        return;
    if (const std::optional<OrbitHandle> drag = m_stage.drag()) {
        m_stage.setDrag({});
        const Body& body = m_stage.scene().system.bodies[drag->figure()];
        if (const double au = drag->semiMajorAxisAu(); au != body.orbit.semiMajorAxisAu)
            Q_EMIT orbitDragged(body.id, au);
    }
    if (ended->isDrag || ended->isOnHandle)
        return;
    if (ended->button == Qt::LeftButton) {
        m_stage.setSelected(ended->body);
        Q_EMIT bodyClicked(ended->body);
    } else if (ended->button == Qt::RightButton) {
        Q_EMIT contextMenuWanted(ended->body, event.globalPosition().toPoint());
    }
}

void StageControls::steer(const CameraStep& step, std::optional<ScreenPoint> point)
{
    const Pace pace = step.glides ? Pace::Nudge : Pace::AtOnce;
    if (step.kind == CameraStep::Kind::Orbit)
        m_stage.moveRig().orbit(step.dragPx, pace);
    else if (step.kind == CameraStep::Kind::Pan)
        m_stage.moveRig().pan(step.dragPx, pace);
    else if (step.notchesOut != 0)
        zoom(std::pow(zoomStep(m_stage.scale()), step.notchesOut), point, pace);
}

void StageControls::hover(std::optional<BodyId> body)
{
    if (m_stage.setHovered(body))
        Q_EMIT bodyHovered(body);
}

bool StageControls::isOnHandle(ScreenPoint point) const
{
    const std::optional<OrbitHandle> grip = m_stage.handle();
    return grip && grip->isAt(point);
}

void StageControls::zoom(double factor, std::optional<ScreenPoint> point, Pace pace)
{
    // Toward the body under the cursor, or the followed one, or else the system's plane.
    const Staging staging = m_stage.staging();
    const Camera& camera = staging.camera();
    std::optional<std::size_t> index = point ? staging.figureAt(*point) : std::nullopt;
    if (!index || staging.orrery().figures()[*index].kind == BodyKind::Belt)
        index = m_stage.rig().followed();
    Vec3 anchor = camera.target();
    if (index)
        anchor = staging.orrery().figures()[*index].position;
    else if (point)
        anchor = camera.pointAtHeight(*point, camera.target().z).value_or(camera.unproject(*point));

    const double radius = index ? staging.orrery().figures()[*index].radius : 0;
    m_overshoot = m_stage.moveRig().zoom(factor, anchor, radius, pace) ? 1 : m_overshoot * factor;
    if (m_overshoot > 1.25) {
        m_overshoot = 1;
        Q_EMIT zoomedOut();
    }
}

} // namespace starwright
