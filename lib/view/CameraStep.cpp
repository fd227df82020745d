#include "view/CameraStep.h"

#include <QKeyEvent>

namespace starwright {
namespace {

constexpr double panPxPerStep = 50;
constexpr double orbitPxPerStep = 15;

/// The drag that an arrow, or W, A, S or D, stands for.
Vec2 dragOfKey(int key)
{
    const auto is = [key](Qt::Key arrow, Qt::Key letter) { return key == arrow || key == letter ? 1.0 : 0.0; };
    return {is(Qt::Key_Left, Qt::Key_A) - is(Qt::Key_Right, Qt::Key_D),
            is(Qt::Key_Up, Qt::Key_W) - is(Qt::Key_Down, Qt::Key_S)};
}

} // namespace

CameraStep CameraStep::ofDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Vec2 dragPx)
{
    return {button == Qt::RightButton || modifiers.testFlag(Qt::ShiftModifier) ? Kind::Pan : Kind::Orbit, dragPx};
}

CameraStep CameraStep::ofWheel(const QWheelEvent& event)
{
    const Vec2 notches =
        Vec2(event.angleDelta().x(), event.angleDelta().y()) / double(QWheelEvent::DefaultDeltasPerStep);
    const bool glides = glm::length(notches) >= 1; // A trackpad's small steps are smooth already.
    if (event.modifiers().testFlag(Qt::ShiftModifier))
        return {.kind = Kind::Pan, .dragPx = notches * panPxPerStep, .glides = glides};
    if (event.modifiers().testFlag(Qt::AltModifier))
        return {.kind = Kind::Orbit, .dragPx = notches * orbitPxPerStep, .glides = glides};
    return {.kind = Kind::Zoom, .notchesOut = -notches.y, .glides = glides};
}

std::optional<CameraStep> CameraStep::ofKey(const QKeyEvent& event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    const int key = event.key();
    const bool zoomsIn = key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_PageUp;
    if (zoomsIn || key == Qt::Key_Minus || key == Qt::Key_PageDown)
        return CameraStep{.kind = Kind::Zoom, .notchesOut = zoomsIn ? -1.0 : 1.0, .glides = true};
    if (dragOfKey(key) == Vec2(0))
        return std::nullopt;
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (isArrow && !event.modifiers().testFlag(Qt::ShiftModifier))
        return CameraStep{.kind = Kind::Orbit, .dragPx = dragOfKey(key) * orbitPxPerStep, .glides = true};
    return CameraStep{.kind = Kind::Pan, .dragPx = dragOfKey(key) * panPxPerStep, .glides = true};
}

} // namespace starwright
