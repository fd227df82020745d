#include "view/Picking.h"

namespace starwright {

std::optional<Row> pickStar(const Galaxy& galaxy, const StarIndex& index, const StarSet& among, const Camera& camera,
                            ScreenPoint cursor, double radiusPx)
{
    const Gauge depth{camera.forward() * camera.depthPerLy(), 1};
    const auto fromCursor = [&](const Vec3& axis, double cursorPx) {
        return Gauge{axis * camera.pxPerLy() - depth.gradient * cursorPx, -cursorPx};
    };
    const Vec2 offsetPx = cursor - camera.sizePx() / 2.0;
    const Cone cone{.origin = camera.target(),
                    .right = fromCursor(camera.right(), offsetPx.x),
                    .up = fromCursor(camera.up(), -offsetPx.y),
                    .depth = depth,
                    .minDepth = Camera::minDepth,
                    .radiusPx = radiusPx};
    return index.nearestInCone(galaxy, cone, among);
}

Vec3 placeAt(const Camera& camera, ScreenPoint point)
{
    const std::optional<Vec3> level = camera.pointAtHeight(point, camera.target().z);
    return level && camera.depth(*level) < 3 ? *level : camera.unproject(point);
}

} // namespace starwright
