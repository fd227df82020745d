#include "view/overlays/GridOverlay.h"

#include "core/Text.h"
#include "view/overlays/MapColors.h"

#include <cmath>

namespace starwright {
namespace {

/// Rises from 0 to 1 as `sizePx` goes from `fromPx` to `toPx`.
double fadeIn(double sizePx, double fromPx, double toPx)
{
    return std::clamp((sizePx - fromPx) / (toPx - fromPx), 0.0, 1.0);
}

/// How much shows of the plane: nothing edge-on, where all lines would merge.
double facing(const Camera& camera)
{
    return std::clamp(std::abs(camera.forward().z) * 4, 0.25, 1.0);
}

Overlay gridLines(const Grid& grid, const Camera& camera, bool areQuadrants)
{
    Overlay lines{.shader = areQuadrants ? Overlay::Shader::Solid : Overlay::Shader::Dashed};
    const int cells = grid.cellsPerSide();
    const double sideLy = grid.cellSizeLy() * (areQuadrants ? grid.sectorsPerSide : 1);
    const auto corner = [&](int column, int row) {
        const Vec3 position = grid.pointAt(column, row);
        const double sidePx = sideLy * camera.pxPerLy() / std::max(camera.depth(position), 0.3);
        const double share = areQuadrants ? 0.2 * fadeIn(sidePx, 8, 50) : 0.22 * fadeIn(sidePx, 30, 160);
        return OverlayPoint{{position}, faded(mapColors::grid, share * facing(camera))};
    };
    const auto addPiece = [&](const OverlayPoint& from, const OverlayPoint& to) {
        if (qAlpha(from.color) + qAlpha(to.color) > 2)
            lines.points.insert(lines.points.end(), {from, to});
    };
    // Lines are drawn in pieces, so that they fade with distance.
    const int piece = cells <= 16 ? 1 : grid.sectorsPerSide;
    for (int line = 0; line <= cells; ++line) {
        if ((line % grid.sectorsPerSide == 0) != areQuadrants)
            continue;
        for (int along = 0; along < cells; along += piece) {
            addPiece(corner(line, along), corner(line, along + piece));
            addPiece(corner(along, line), corner(along + piece, line));
        }
    }
    return lines;
}

/// The side of a square of the same area on screen as a sector that has a corner at `corner`; 0 if that is off screen.
double sectorSidePx(const Grid& grid, const Camera& camera, const Vec3& corner)
{
    const double stepLy = 0.001 * camera.viewpoint().spanLy;
    const std::optional<ScreenPoint> point = camera.project(corner);
    const std::optional<ScreenPoint> east = camera.project(corner + Vec3(stepLy, 0, 0));
    const std::optional<ScreenPoint> north = camera.project(corner + Vec3(0, stepLy, 0));
    if (!point || !east || !north || !camera.isOnScreen(*point))
        return 0;
    const Vec2 a = *east - *point;
    const Vec2 b = *north - *point;
    return std::sqrt(std::abs(a.x * b.y - a.y * b.x)) * grid.cellSizeLy() / stepLy;
}

struct SquareLabel {
    QString text;
    double opacity = 0;
    QRgb color = mapColors::gridText;
};

/// Names the squares of the grid that are `cells` sectors wide: in the middle, or else inside a corner that is on
/// screen.
template <class Describe>
void labelSquares(OverlayFrame& frame, Overlay& labels, int cells, Describe describe)
{
    const Grid& grid = frame.scene.galaxy().grid();
    const Camera& camera = frame.camera;
    const auto tryCorner = [&](GridCell cell, const Vec3& center, const Vec3& corner) {
        const double sidePx = sectorSidePx(grid, camera, corner);
        const auto [text, opacity, color] = sidePx > 0 ? describe(cell, sidePx) : SquareLabel();
        if (opacity < 0.1)
            return false;
        const ScreenPoint point = *camera.project(corner);
        Stamp stamp = frame.lettering.stamp(text, TextStyle::Small, faded(color, opacity));
        Vec2 inward(0);
        if (corner != center) {
            const Vec3 inside = corner + glm::normalize(center - corner) * (0.001 * camera.viewpoint().spanLy);
            inward = glm::normalize(camera.project(inside).value_or(point + 1.0) - point);
        }
        stamp.anchor = {corner, inward * 5.0 + (glm::clamp(inward * 2.2, -1.0, 1.0) - 1.0) * stamp.sizePx / 2.0};
        if (!frame.space.claim(rectAt(point + stamp.anchor.offsetPx, stamp.sizePx), 1))
            return false;
        labels.stamps.push_back(std::move(stamp));
        return true;
    };
    for (int row = 0; row < grid.cellsPerSide(); row += cells) {
        for (int column = 0; column < grid.cellsPerSide(); column += cells) {
            const Vec3 center = grid.pointAt(column + cells / 2.0, row + cells / 2.0);
            const double halfLy = cells * grid.cellSizeLy() / 2;
            const std::optional<ScreenPoint> middle = camera.project(center);
            const bool showsMiddle = middle && camera.isOnScreen(*middle);
            for (const Vec3& side : {Vec3(0), Vec3(-1, 1, 0), Vec3(1, 1, 0), Vec3(-1, -1, 0), Vec3(1, -1, 0)}) {
                if (tryCorner({column, row}, center, center + side * halfLy) || showsMiddle)
                    break;
            }
        }
    }
}

Overlay gridLabels(OverlayFrame& frame, const Grid& grid)
{
    // The whole view changes over from quadrants to sectors at once, since a mixture is hard to read.
    const Camera& camera = frame.camera;
    const bool showsSectors = grid.cellSizeLy() * camera.pxPerLy() * std::sqrt(std::abs(camera.forward().z)) > 200;
    Overlay labels;
    if (showsSectors || !grid.sectorNames.empty()) {
        labelSquares(frame, labels, 1, [&](GridCell cell, double sidePx) {
            const auto name = grid.sectorNames.find(cell);
            if (name == grid.sectorNames.end())
                return SquareLabel{toQString(grid.addressText(cell)),
                                   showsSectors ? 0.85 * fadeIn(sidePx, 70, 160) : 0};
            const std::string address = showsSectors ? grid.addressText(cell) + ' ' : "";
            return SquareLabel{toQString(address + name->second), fadeIn(sidePx, 15, 40), mapColors::text};
        });
    }
    if (!showsSectors) {
        labelSquares(frame, labels, grid.sectorsPerSide, [&](GridCell cell, double sidePx) {
            return SquareLabel{u'#' + toQString(grid.quadrantText(cell)),
                               0.85 * fadeIn(sidePx * grid.sectorsPerSide, 50, 110)};
        });
    }
    return labels;
}

} // namespace

void addGrid(OverlayFrame& frame)
{
    const Grid& grid = frame.scene.galaxy().grid();
    frame.below.insert(frame.below.begin(), {gridLines(grid, frame.camera, false), gridLines(grid, frame.camera, true),
                                             gridLabels(frame, grid)});
}

} // namespace starwright
