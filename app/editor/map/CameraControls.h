#pragma once

#include "editor/map/Navigator.h"

class QKeyEvent;
class QNativeGestureEvent;
class QWheelEvent;

// What a drag, the wheel, the trackpad and the keys do to the camera.

namespace starwright {

/// The left and middle buttons orbit, or with Shift pan. The right button pans.
void applyDrag(Navigator& navigator, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Vec2 dragPx);

/// Zooms toward `anchor`. With Shift it pans, and with Alt it orbits, so two fingers on a trackpad can do all three.
void applyWheel(Navigator& navigator, const QWheelEvent& event, const Vec3& anchor);

/// A pinch zooms toward `anchor`, and a twist turns the view.
void applyGesture(Navigator& navigator, const QNativeGestureEvent& event, const Vec3& anchor);

/// Arrows orbit; W, A, S, D or Shift and arrows pan; plus and minus zoom. False for any other key.
bool applyKey(Navigator& navigator, const QKeyEvent& event);

} // namespace starwright
