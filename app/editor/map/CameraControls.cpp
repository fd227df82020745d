#include "editor/map/CameraControls.h"

#include "view/Moves.h"

#include <QKeyEvent>

#include <cmath>

namespace starwright {
namespace {

constexpr double zoomPerNotch = 1.3;
constexpr double anglePerNotch = 120;
constexpr double panPxPerStep = 50;
constexpr double orbitPxPerStep = 15;

Camera destinationCamera(const Navigator& navigator)
{
    return {navigator.destination(), navigator.camera().sizePx()};
}

Viewpoint zoomedWithin(const Navigator& navigator, const Viewpoint& view, const Vec3& anchor, double factor)
{
    return zoomed(view, anchor, std::min(factor, std::max(navigator.widestSpanLy() / view.spanLy, 1.0)));
}

Vec2 directionOf(int key)
{
    const auto is = [key](Qt::Key arrow, Qt::Key letter) { return key == arrow || key == letter ? 1.0 : 0.0; };
    return {is(Qt::Key_Right, Qt::Key_D) - is(Qt::Key_Left, Qt::Key_A),
            is(Qt::Key_Down, Qt::Key_S) - is(Qt::Key_Up, Qt::Key_W)};
}

} // namespace

void applyDrag(Navigator& navigator, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Vec2 dragPx)
{
    const bool pans = button == Qt::RightButton || modifiers.testFlag(Qt::ShiftModifier);
    navigator.moveTo(pans ? panned(navigator.camera(), dragPx) : orbited(navigator.viewpoint(), dragPx));
}

void applyWheel(Navigator& navigator, const QWheelEvent& event, const Vec3& anchor)
{
    const Vec2 notches = Vec2(event.angleDelta().x(), event.angleDelta().y()) / anglePerNotch;
    Viewpoint view = navigator.destination();
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        view = panned(destinationCamera(navigator), notches * panPxPerStep);
    else if (event.modifiers().testFlag(Qt::AltModifier))
        view = orbited(view, notches * orbitPxPerStep);
    else
        view = zoomedWithin(navigator, view, anchor, std::pow(zoomPerNotch, -notches.y));

    // A trackpad's small steps are smooth already.
    if (glm::length(notches) < 1)
        navigator.moveTo(view);
    else
        navigator.nudgeTo(view);
}

void applyGesture(Navigator& navigator, const QNativeGestureEvent& event, const Vec3& anchor)
{
    Viewpoint view = navigator.viewpoint();
    if (event.gestureType() == Qt::ZoomNativeGesture)
        view = zoomedWithin(navigator, view, anchor, std::exp(-event.value()));
    else if (event.gestureType() == Qt::RotateNativeGesture)
        view.yawDeg += event.value();
    else if (event.gestureType() == Qt::PanNativeGesture)
        view = panned(navigator.camera(), {event.delta().x(), event.delta().y()});
    navigator.moveTo(view);
}

bool applyKey(Navigator& navigator, const QKeyEvent& event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const int key = event.key();
    const Viewpoint view = navigator.destination();
    const bool zoomsIn = key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_PageUp;
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (zoomsIn || key == Qt::Key_Minus || key == Qt::Key_PageDown)
        navigator.nudgeTo(zoomedWithin(navigator, view, view.target, zoomsIn ? 1 / zoomPerNotch : zoomPerNotch));
    else if (isArrow && !event.modifiers().testFlag(Qt::ShiftModifier))
        navigator.nudgeTo(orbited(view, -directionOf(key) * orbitPxPerStep));
    else if (directionOf(key) != Vec2(0))
        navigator.nudgeTo(panned(destinationCamera(navigator), -directionOf(key) * panPxPerStep));
    else
        return false;
    return true;
}

} // namespace starwright
