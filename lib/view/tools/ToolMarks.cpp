#include "view/tools/ToolMarks.h"

#include "core/Units.h"
#include "view/overlays/MapColors.h"

#include <cmath>

namespace starwright {

Overlay lineThrough(std::span<const Anchor> points, QRgb color, double widthPx)
{
    Overlay line{.mode = Overlay::Mode::LineStrip, .widthPx = widthPx};
    for (const Anchor& point : points)
        line.points.push_back({point, color});
    return line;
}

Overlay circleRound(const Vec3& center, double radiusLy, QRgb color, double widthPx, const Vec3& firstAxis,
                    const Vec3& secondAxis)
{
    constexpr int sides = 72;
    std::vector<Anchor> corners;
    for (int corner = 0; corner <= sides; ++corner) {
        const double angle = fullTurnRadians * corner / sides;
        corners.push_back({center + (firstAxis * std::cos(angle) + secondAxis * std::sin(angle)) * radiusLy});
    }
    return lineThrough(corners, color, widthPx);
}

Overlay dotsAt(std::span<const Vec3> positions, double radiusPx, QRgb color)
{
    Overlay dots{.mode = Overlay::Mode::Triangles};
    for (const auto& [reachPx, shade] : {std::pair(radiusPx + 1.5, faded(mapColors::space, 0.7)), {radiusPx, color}}) {
        for (const Vec3& position : positions) {
            const auto first = std::uint32_t(dots.points.size());
            for (const Vec2& corner : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)})
                dots.points.push_back({{position, corner * reachPx}, shade});
            dots.indices.insert(dots.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        }
    }
    return dots;
}

void addEdged(ToolFrame& frame, Overlay lines)
{
    Overlay edge{.mode = lines.mode, .widthPx = lines.widthPx + 2.5, .points = lines.points, .indices = lines.indices};
    for (OverlayPoint& point : edge.points)
        point.color = faded(mapColors::space, 0.6);
    frame.overlays.push_back(std::move(edge));
    frame.overlays.push_back(std::move(lines));
}

void addTag(ToolFrame& frame, ScreenPoint point, const QStringList& lines)
{
    constexpr double gapPx = 16;
    constexpr Vec2 paddingPx(4, 1);
    std::vector<Stamp> stamps;
    Vec2 sizePx(0);
    for (const QString& line : lines) {
        const bool isFirst = stamps.empty();
        Stamp& stamp = stamps.emplace_back(frame.lettering.stamp(line, isFirst ? TextStyle::Strong : TextStyle::Small,
                                                                 isFirst ? mapColors::text : mapColors::quietText,
                                                                 2 * Lettering::maxWidthPx));
        stamp.anchor.offsetPx = paddingPx + Vec2(0, sizePx.y);
        sizePx = {std::max(sizePx.x, stamp.sizePx.x), sizePx.y + stamp.sizePx.y};
    }
    sizePx += 2.0 * paddingPx;

    const Vec2 room = frame.camera.sizePx() - sizePx;
    ScreenPoint corner = glm::mix(point - gapPx - sizePx, point + gapPx, glm::lessThanEqual(point + gapPx, room));
    corner = glm::round(glm::max(glm::min(corner, room), 0.0));
    for (Stamp& stamp : stamps)
        stamp.anchor.offsetPx += corner;
    frame.overlays.push_back(Overlay::plate(rectAt(corner, sizePx), mapColors::plate));
    frame.overlays.back().stamps = std::move(stamps);
}

} // namespace starwright
