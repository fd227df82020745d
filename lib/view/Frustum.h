#pragma once

#include "view/Camera.h"

#include <array>

// What a camera can see of a box or of a line.

namespace starwright {

/// A rectangle on screen that holds all that can be seen of a box.
struct BoxInView {
    ScreenPoint topLeft;
    ScreenPoint bottomRight;
    double nearestDepth;
};

/// None if the box is behind the eye, or further than `marginPx` outside the viewport.
std::optional<BoxInView> boxInView(const Vec3& center, const Vec3& halfSize, const Camera& camera, double marginPx);

/// Pixels multiplied by depth, and the depth: a form in which a line can be cut before any division.
inline Vec3 homogeneous(const Vec3& position, const Camera& camera, Vec2 offsetPx = Vec2(0))
{
    const Vec2 fromCenter = camera.across(position - camera.target());
    const double depth = camera.depth(position);
    return {fromCenter * camera.pxPerLy() + (camera.sizePx() / 2.0 + offsetPx) * depth, depth};
}

/// The shares of the way between two homogeneous points at which a line enters and leaves the view, if it does.
std::optional<std::array<double, 2>> lineInView(const Vec3& start, const Vec3& end, const Camera& camera);

} // namespace starwright
