#pragma once

#include "editor/map/Navigator.h"

class QKeyEvent;
class QNativeGestureEvent;
class QWheelEvent;

// What a drag, the wheel, the trackpad and the keys do to the map's camera. See CameraStep.

namespace starwright {

void applyDrag(Navigator& navigator, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Vec2 dragPx);

/// A zoom is toward `anchor`.
void applyWheel(Navigator& navigator, const QWheelEvent& event, const Vec3& anchor);

/// A pinch zooms toward `anchor`, and a twist turns the view.
void applyGesture(Navigator& navigator, const QNativeGestureEvent& event, const Vec3& anchor);

/// False for a key that does not steer.
bool applyKey(Navigator& navigator, const QKeyEvent& event);

} // namespace starwright
