#pragma once

#include "core/Vector.h"

#include <Qt>

#include <optional>

class QKeyEvent;
class QWheelEvent;

namespace starwright {

/// What a drag, the wheel or a key asks of the camera, on the galaxy map and in a system alike.
struct CameraStep {
    enum class Kind { Orbit, Pan, Zoom };

    static constexpr double zoomPerNotch = 1.3;

    Kind kind;
    Vec2 dragPx{0};        ///< For an orbit or a pan.
    double notchesOut = 0; ///< For a zoom.
    bool glides = false;   ///< It is a jump, which a short glide should smooth.

    /// The left and middle buttons orbit, or with Shift pan. The right button pans.
    static CameraStep ofDrag(Qt::MouseButton button, Qt::KeyboardModifiers modifiers, Vec2 dragPx);
    /// It zooms. With Shift it pans, and with Alt it orbits, so two fingers on a trackpad can do all three.
    static CameraStep ofWheel(const QWheelEvent& event);
    /// Arrows orbit; W, A, S, D or Shift and arrows pan; plus, minus, Page Up and Page Down zoom. None for another key.
    static std::optional<CameraStep> ofKey(const QKeyEvent& event);
};

} // namespace starwright
