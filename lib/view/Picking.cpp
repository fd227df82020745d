#include "view/Picking.h"

#include "view/MapScene.h"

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

std::optional<Row> pickMarkedStar(const MapScene& scene, const Camera& camera, ScreenPoint cursor)
{
    const Galaxy& galaxy = scene.galaxy();
    std::optional<Row> nearest;
    double nearestPx = pickRadiusPx;
    const auto consider = [&](Layer layer, std::optional<StarId> star) {
        const std::optional<Row> row = star && scene.style().shows(layer) ? galaxy.rowOf(*star) : std::nullopt;
        const std::optional<ScreenPoint> point = row ? camera.project(galaxy.position(*row)) : std::nullopt;
        if (point && glm::distance(*point, cursor) <= nearestPx) {
            nearest = row;
            nearestPx = glm::distance(*point, cursor);
        }
    };
    for (const Faction& faction : galaxy.chart().factions)
        consider(Layer::Territories, faction.capital);
    for (const StarId star : galaxy.chart().labelledStars)
        consider(Layer::Labels, star);
    consider(Layer::Marker, galaxy.chart().marker);
    return nearest;
}

Vec3 placeAt(const Camera& camera, ScreenPoint point)
{
    const std::optional<Vec3> level = camera.pointAtHeight(point, camera.target().z);
    return level && camera.depth(*level) < 3 ? *level : camera.unproject(point);
}

} // namespace starwright
