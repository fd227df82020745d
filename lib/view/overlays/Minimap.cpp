#include "view/overlays/Minimap.h"

#include "view/overlays/MapColors.h"

#include <cmath>

namespace starwright {
namespace {

constexpr int sidePx = 132;

/// Where `position` is on the minimap, from 0 to 1 within the grid.
Vec2 shareOf(const Grid& grid, const Vec3& position)
{
    return (Vec2(position) - grid.center) * Vec2(1, -1) / grid.sizeLy + 0.5;
}

QImage drawPicture(const StarCloud& cloud, const Grid& grid, std::int64_t starCount)
{
    constexpr std::int64_t fewStars = 3000;
    const int pictureSidePx =
        starCount < fewStars ? sidePx : 2 * sidePx; // Sharp at 200% scale, unless that hides them.
    const float dimming = starCount < fewStars ? 0.3F : 6;
    std::vector<Light> lights(std::size_t(pictureSidePx) * pictureSidePx);
    const std::size_t starsPerCell = 150'000 / (cloud.cells().size() + 1) + 1;
    for (const CloudCell& cell : cloud.cells()) {
        for (const CloudStar& star : cell.stars.first(std::min(starsPerCell, cell.stars.size()))) {
            const Vec3 position = cell.corner + cell.stepLy * Vec3(star.steps[0], star.steps[1], star.steps[2]);
            const Vec2 pixel = shareOf(grid, position) * double(pictureSidePx);
            if (pixel.x >= 0 && pixel.y >= 0 && pixel.x < pictureSidePx && pixel.y < pictureSidePx)
                lights[std::size_t(pixel.y) * pictureSidePx + std::size_t(pixel.x)] +=
                    star.look.color() * std::sqrt(star.look.flux());
        }
    }
    float total = 0;
    float litPixels = 0;
    for (const Light& light : lights) {
        total += light.mean();
        litPixels += light.mean() > 0 ? 1 : 0;
    }
    QImage picture(pictureSidePx, pictureSidePx, QImage::Format_RGB32);
    for (int index = 0; index < pictureSidePx * pictureSidePx; ++index) {
        const Light& light = lights[index];
        const Light shown =
            light * (1 / (light.mean() + dimming * (total + 1) / (litPixels + 1))) + Light::of(mapColors::plate);
        picture.setPixel(index % pictureSidePx, index / pictureSidePx, shown.toRgb());
    }
    return picture;
}

} // namespace

void Minimap::add(OverlayFrame& frame, const std::function<void(Vec2)>& moveTo)
{
    const Camera& camera = frame.camera;
    const Grid& grid = frame.scene.galaxy().grid();
    const Vec2 center = shareOf(grid, camera.target());
    const bool isLost = std::max(std::abs(center.x - 0.5), std::abs(center.y - 0.5)) > 0.5;
    const double opacity = isLost ? 1 : (0.45 - camera.viewpoint().spanLy / grid.sizeLy) / 0.1;
    const ScreenPoint corner = camera.sizePx() - (edgeMarginPx + sidePx);
    if (opacity <= 0 || !frame.space.claim(rectAt(corner, Vec2(sidePx)), 0))
        return;
    if (&m_field.cloud() != &frame.scene.field().cloud() || m_grid != grid) {
        m_field = frame.scene.field();
        m_grid = grid;
        m_picture = drawPicture(m_field.cloud(), grid, frame.scene.galaxy().starCount());
    }
    const auto at = [&](Vec2 share) { return Anchor::onScreen(corner + glm::clamp(share, 0.0, 1.0) * double(sidePx)); };

    Overlay map{.stamps = {{at({0, 0}), Vec2(sidePx), faded(0xffffffff, opacity), {}, {}, m_picture}}};
    if (moveTo) {
        const auto follow = [corner, moveTo, gridCenter = grid.center, sizeLy = grid.sizeLy](ScreenPoint cursor) {
            moveTo(gridCenter
                   + (glm::clamp((cursor - corner) / double(sidePx), 0.0, 1.0) - 0.5) * Vec2(sizeLy, -sizeLy));
        };
        map.hit = {.center = at({0.5, 0.5}),
                   .radiusPx = sidePx / 2.0,
                   .isSquare = true,
                   .toolTip = Tr::tr("Click or drag to move the view"),
                   .press = follow,
                   .move = follow};
    }
    frame.above.push_back(std::move(map));

    Overlay lines;
    for (int line = 0; line <= grid.quadrantsPerSide; ++line) {
        const double share = double(line) / grid.quadrantsPerSide;
        const QRgb color =
            faded(mapColors::grid, std::min(opacity, 1.0) * (line % grid.quadrantsPerSide == 0 ? 0.5 : 0.16));
        for (const Vec2& end : {Vec2(share, 0), Vec2(share, 1), Vec2(0, share), Vec2(1, share)})
            lines.points.push_back({at(end), color});
    }
    frame.above.push_back(std::move(lines));

    // The view is as wide as the screen, and widens away from the eye.
    const Vec2 half = glm::max(camera.sizePx() / camera.pxPerLy() / grid.sizeLy / 2.0, Vec2(0.03));
    const Vec2 right(camera.right().x, -camera.right().y);
    const Vec2 ahead(right.y, -right.x);
    const double flare = 0.5 * std::hypot(camera.forward().x, camera.forward().y);
    Overlay view{.mode = Overlay::Mode::LineStrip, .widthPx = 1.4};
    for (const Vec2& point :
         {Vec2(-1 + flare, -1), Vec2(1 - flare, -1), Vec2(1 + flare, 1), Vec2(-1 - flare, 1), Vec2(-1 + flare, -1)}) {
        const Vec2 share = glm::clamp(center, 0.0, 1.0) + right * (point.x * half.x) + ahead * (point.y * half.y);
        view.points.push_back({at(share), faded(mapColors::selection, opacity)});
    }
    frame.above.push_back(std::move(view));

    const std::optional<StarId> marker = frame.scene.galaxy().chart().marker;
    if (const std::optional<Row> row = marker ? frame.scene.galaxy().rowOf(*marker) : std::nullopt) {
        const Anchor place = at(shareOf(grid, frame.scene.galaxy().position(*row)));
        frame.above.push_back(Overlay::ring(place, 2.5, faded(mapColors::marker, opacity), 1.5));
    }
}

} // namespace starwright
