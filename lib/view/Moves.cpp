#include "view/Moves.h"

#include "spatial/Bulk.h"
#include "view/Sampling.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr double orbitDegPerPx = 0.3;
/// Of so many stars, a few stragglers may be out of sight.
constexpr int manyStars = 1000;

/// Leaves out the points that lie beyond a wide gap, or far beyond nearly all the rest.
void dropOutliers(std::vector<Vec3>& points)
{
    const Bulk bulk(points);
    const double limitLy = 1.7 * bulk.radiusLy(0.94);
    if (points.size() >= Bulk::leastPoints && limitLy > 0)
        std::erase_if(points,
                      [&](const Vec3& point) { return bulk.isBeyondGap(point) || bulk.distanceLy(point) > limitLy; });
}

} // namespace

Viewpoint orbited(Viewpoint view, Vec2 dragPx)
{
    view.yawDeg = std::remainder(view.yawDeg - dragPx.x * orbitDegPerPx, 360);
    view.pitchDeg = std::clamp(view.pitchDeg + dragPx.y * orbitDegPerPx, -90.0, 90.0);
    return view;
}

Viewpoint panned(const Camera& camera, Vec2 dragPx)
{
    Viewpoint view = camera.viewpoint();
    view.target = camera.unproject(camera.sizePx() / 2.0 - dragPx);
    return view;
}

Viewpoint zoomed(Viewpoint view, const Vec3& anchor, double factor)
{
    const double spanLy = std::clamp(view.spanLy * factor, minSpanLy, maxSpanLy);
    view.target = anchor + (view.target - anchor) * (spanLy / view.spanLy);
    view.spanLy = spanLy;
    return view;
}

Viewpoint between(const Viewpoint& from, const Viewpoint& to, double share)
{
    if (share >= 1)
        return to;
    // Zooming is even on a log scale. The target moves mostly while the view is wide, so it never whips past.
    const double ratio = to.spanLy / from.spanLy;
    const double zoom = std::pow(ratio, share);
    const double travelled = std::abs(ratio - 1) < 1e-6 ? share : (zoom - 1) / (ratio - 1);
    const double riseLy = std::max(0.0, glm::distance(from.target, to.target) - std::max(from.spanLy, to.spanLy));
    return {.target = glm::mix(from.target, to.target, travelled),
            .spanLy = from.spanLy * zoom + riseLy * 3 * travelled * (1 - travelled),
            .yawDeg = from.yawDeg + std::remainder(to.yawDeg - from.yawDeg, 360) * share,
            .pitchDeg = std::lerp(from.pitchDeg, to.pitchDeg, share),
            .lensDeg = std::lerp(from.lensDeg, to.lensDeg, share)};
}

Viewpoint framing(const Camera& camera, const Galaxy& galaxy, const StarSet& stars)
{
    Viewpoint view = camera.viewpoint();
    std::vector<Vec3> points = samplePositions(galaxy, stars);
    if (points.empty())
        return view;
    dropOutliers(points);
    const auto bulkMax = [&](auto measure) { return quantile(points, points.size() < manyStars ? 1 : 0.999, measure); };
    for (int axis = 0; axis < 3; ++axis) {
        view.target[axis] = (bulkMax([&](const Vec3& point) { return point[axis]; })
                             - bulkMax([&](const Vec3& point) { return -point[axis]; }))
                            / 2;
    }

    const double aspect = camera.sizePx().x / camera.sizePx().y;
    const double lensSlope = camera.depthPerLy() * view.spanLy;
    const double spanLy = bulkMax([&](const Vec3& point) {
        constexpr double margin = 1.06;
        const Vec3 offset = point - view.target;
        const double reachLy =
            std::max(std::abs(glm::dot(offset, camera.up())), std::abs(glm::dot(offset, camera.right())) / aspect);
        return 2 * margin * reachLy - lensSlope * glm::dot(offset, camera.forward());
    });
    if (spanLy > minSpanLy)
        view.spanLy = spanLy;
    return view;
}

Viewpoint framingBeside(Vec2 cornerPx, const Camera& camera, const Galaxy& galaxy, const StarSet& stars, double room)
{
    const auto framedIn = [&](Vec2 sizePx) {
        Viewpoint view = framing(Camera(camera.viewpoint(), sizePx), galaxy, stars);
        view.spanLy = std::min(view.spanLy * room, maxSpanLy);
        return Camera(view, camera.sizePx());
    };
    const Camera whole = framedIn(camera.sizePx());
    const auto isCovered = [&](Row star) {
        const std::optional<ScreenPoint> point = whole.project(galaxy.position(star));
        return point && point->x >= 0 && point->y >= 0 && point->x < cornerPx.x && point->y < cornerPx.y;
    };
    if (stars.count() >= manyStars || 2 * cornerPx.x > camera.sizePx().x
        || std::ranges::none_of(stars.rows(), isCovered))
        return whole.viewpoint();
    return panned(framedIn(camera.sizePx() - Vec2(cornerPx.x, 0)), {cornerPx.x / 2, 0});
}

Viewpoint overview(const Galaxy& galaxy, Vec2 sizePx)
{
    const bool isFlat =
        std::ranges::all_of(samplePositions(galaxy, galaxy.stars()), [](const Vec3& point) { return point.z == 0; });
    const Viewpoint direction = isFlat ? fromAbove({}) : atASlant({});
    return framing(Camera(direction, sizePx), galaxy, galaxy.stars());
}

Viewpoint closeUp(Viewpoint view, const Vec3& position, double spacingLy)
{
    view.target = position;
    if (spacingLy > 0)
        view.spanLy = std::min(view.spanLy, std::max(6 * spacingLy, minSpanLy));
    return view;
}

Viewpoint fromAbove(Viewpoint view)
{
    return {view.target, view.spanLy, 0, 90, 0};
}

Viewpoint fromTheSide(Viewpoint view)
{
    return {view.target, view.spanLy, 0, 0, 0};
}

Viewpoint atASlant(Viewpoint view)
{
    return {view.target, view.spanLy, view.yawDeg, 50, 30};
}

} // namespace starwright
