#include "editor/map/CameraControls.h"

#include "view/CameraStep.h"
#include "view/Moves.h"

#include <QKeyEvent>

#include <cmath>

namespace starwright {
namespace {

Viewpoint zoomedWithin(const Navigator& navigator, const Viewpoint& view, const Vec3& anchor, double factor)
{
    return zoomed(view, anchor, std::min(factor, std::max(navigator.widestSpanLy() / view.spanLy, 1.0)));
}

/// Takes `step` from `view`. A zoom is toward `anchor`.
void apply(Navigator& navigator, const CameraStep& step, Viewpoint view, const Vec3& anchor)
{
    if (step.kind == CameraStep::Kind::Orbit)
        view = orbited(view, step.dragPx);
    else if (step.kind == CameraStep::Kind::Pan)
        view = panned({view, navigator.camera().sizePx()}, step.dragPx);
    else
        view = zoomedWithin(navigator, view, anchor, std::pow(CameraStep::zoomPerNotch, step.notchesOut));
    step.glides ? navigator.nudgeTo(view) : navigator.moveTo(view);
}

} // namespace

void applyDrag(Navigator& navigator, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Vec2 dragPx)
{
    apply(navigator, CameraStep::ofDrag(button, modifiers, dragPx), navigator.viewpoint(), {});
}

void applyWheel(Navigator& navigator, const QWheelEvent& event, const Vec3& anchor)
{
    apply(navigator, CameraStep::ofWheel(event), navigator.destination(), anchor);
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
    const std::optional<CameraStep> step = CameraStep::ofKey(event);
    if (step)
        apply(navigator, *step, navigator.destination(), navigator.destination().target);
    return step.has_value();
}

} // namespace starwright
