#include "view/overlays/Overlay.h"

#include "core/Units.h"
#include "view/Frustum.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace starwright {
namespace {

Vec3 homogeneous(const Anchor& anchor, const Camera& camera)
{
    return anchor.position ? homogeneous(*anchor.position, camera, anchor.offsetPx) : Vec3(anchor.offsetPx, 1);
}

QRgb mixed(QRgb from, QRgb to, double share)
{
    const auto part = [&](int (*channel)(QRgb)) { return int(std::lerp(channel(from), channel(to), share)); };
    return qRgba(part(qRed), part(qGreen), part(qBlue), part(qAlpha));
}

void addLine(std::vector<ScreenVertex>& vertices, const OverlayPoint& from, const OverlayPoint& to,
             const Camera& camera)
{
    const Vec3 start = homogeneous(from.anchor, camera);
    const Vec3 end = homogeneous(to.anchor, camera);
    const std::optional<std::array<double, 2>> shares = lineInView(start, end, camera);
    if (!shares)
        return;
    for (const double share : *shares) {
        const Vec3 point = start + (end - start) * share;
        vertices.push_back({Vec2(point) / point.z, mixed(from.color, to.color, share)});
    }
}

} // namespace

std::optional<ScreenPoint> Anchor::project(const Camera& camera) const
{
    const std::optional<ScreenPoint> base = position ? camera.project(*position) : ScreenPoint(0);
    return base ? std::optional(*base + offsetPx) : std::nullopt;
}

Overlay Overlay::ring(const Anchor& center, double radiusPx, QRgb color, double widthPx)
{
    constexpr int sides = 32;
    Overlay ring{.mode = Mode::LineStrip, .widthPx = widthPx};
    for (int corner = 0; corner <= sides; ++corner) {
        const double angle = fullTurnRadians * corner / sides;
        const Vec2 offsetPx = center.offsetPx + Vec2(std::cos(angle), std::sin(angle)) * radiusPx;
        ring.points.push_back({{center.position, offsetPx}, color});
    }
    return ring;
}

Overlay Overlay::plate(const QRectF& rectPx, QRgb color)
{
    Overlay plate{.mode = Mode::Triangles, .indices = {0, 1, 2, 0, 2, 3}};
    for (const QPointF corner : {rectPx.topLeft(), rectPx.topRight(), rectPx.bottomRight(), rectPx.bottomLeft()})
        plate.points.push_back({Anchor::onScreen({corner.x(), corner.y()}), color});
    return plate;
}

const HitRegion* hitAt(std::span<const Overlay> overlays, const Camera& camera, ScreenPoint cursor)
{
    for (const Overlay& overlay : std::views::reverse(overlays)) {
        const std::optional<ScreenPoint> center = overlay.hit ? overlay.hit->center.project(camera) : std::nullopt;
        if (!center)
            continue;
        const Vec2 away = glm::abs(cursor - *center);
        if ((overlay.hit->isSquare ? std::max(away.x, away.y) : glm::length(away)) <= overlay.hit->radiusPx)
            return &*overlay.hit;
    }
    return nullptr;
}

std::optional<Row> starNamedAt(std::span<const Overlay> overlays, const Camera& camera, ScreenPoint cursor)
{
    for (const Overlay& overlay : overlays) {
        for (const Stamp& stamp : overlay.stamps) {
            const std::optional<ScreenPoint> corner = stamp.star ? stamp.anchor.project(camera) : std::nullopt;
            if (corner && rectAt(*corner + 3.0, stamp.sizePx - 6.0).contains(cursor.x, cursor.y))
                return stamp.star;
        }
    }
    return std::nullopt;
}

std::vector<ScreenVertex> projectOverlay(const Overlay& overlay, const Camera& camera)
{
    const std::size_t count = overlay.indices.empty() ? overlay.points.size() : overlay.indices.size();
    const auto point = [&](std::size_t index) -> const OverlayPoint& {
        return overlay.points[overlay.indices.empty() ? index : overlay.indices[index]];
    };
    std::vector<ScreenVertex> vertices;
    if (overlay.mode != Overlay::Mode::Triangles) {
        for (std::size_t index = 1; index < count; index += overlay.mode == Overlay::Mode::Lines ? 2 : 1)
            addLine(vertices, point(index - 1), point(index), camera);
        return vertices;
    }
    for (std::size_t first = 0; first + 2 < count; first += 3) {
        for (std::size_t index = first; index < first + 3; ++index) {
            if (const std::optional<ScreenPoint> projected = point(index).anchor.project(camera))
                vertices.push_back({*projected, point(index).color});
        }
        vertices.resize(vertices.size() / 3 * 3); // A triangle with a corner behind the eye is left out.
    }
    return vertices;
}

QRgb faded(QRgb color, double share)
{
    return qRgba(qRed(color), qGreen(color), qBlue(color), int(qAlpha(color) * std::clamp(share, 0.0, 1.0)));
}

} // namespace starwright
