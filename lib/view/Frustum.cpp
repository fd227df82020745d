#include "view/Frustum.h"

#include <algorithm>

namespace starwright {

std::optional<BoxInView> boxInView(const Vec3& center, const Vec3& halfSize, const Camera& camera, double marginPx)
{
    const auto reach = [&](const Vec3& axis) { return glm::dot(halfSize, glm::abs(axis)); };
    const double depthReach = reach(camera.forward()) * camera.depthPerLy();
    const double farthest = camera.depth(center) + depthReach;
    if (farthest < Camera::minDepth)
        return std::nullopt;
    const double nearest = std::max(camera.depth(center) - depthReach, Camera::minDepth);

    const Vec2 middle = camera.across(center - camera.target());
    const Vec2 half(reach(camera.right()), reach(camera.up()));
    const Vec2 low = (middle - half) * camera.pxPerLy();
    const Vec2 high = (middle + half) * camera.pxPerLy();
    const Vec2 topLeft = glm::max(camera.sizePx() / 2.0 + glm::min(low / nearest, low / farthest), -marginPx);
    const Vec2 bottomRight =
        glm::min(camera.sizePx() / 2.0 + glm::max(high / nearest, high / farthest), camera.sizePx() + marginPx);
    if (topLeft.x > bottomRight.x || topLeft.y > bottomRight.y)
        return std::nullopt;
    return BoxInView{topLeft, bottomRight, nearest};
}

std::optional<std::array<double, 2>> lineInView(const Vec3& start, const Vec3& end, const Camera& camera)
{
    constexpr double marginPx = 8;
    const Vec2 limit = camera.sizePx() + marginPx;
    const auto clearances = [&](const Vec3& point) {
        return std::array{point.z - Camera::minDepth, point.x + marginPx * point.z, point.y + marginPx * point.z,
                          limit.x * point.z - point.x, limit.y * point.z - point.y};
    };
    const std::array atStart = clearances(start);
    const std::array atEnd = clearances(end);
    double enter = 0;
    double leave = 1;
    for (std::size_t side = 0; side < atStart.size(); ++side) {
        if (atStart[side] < 0 && atEnd[side] < 0)
            return std::nullopt;
        if (atStart[side] < 0)
            enter = std::max(enter, atStart[side] / (atStart[side] - atEnd[side]));
        else if (atEnd[side] < 0)
            leave = std::min(leave, atStart[side] / (atStart[side] - atEnd[side]));
    }
    if (enter >= leave)
        return std::nullopt;
    return std::array{enter, leave};
}

} // namespace starwright
