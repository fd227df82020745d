#include "view/overlays/StarMarks.h"

#include "core/Text.h"
#include "view/overlays/MapColors.h"
#include "view/overlays/StarLabels.h"
#include "view/wording/Wording.h"

namespace starwright {
namespace {

constexpr double ringRadiusPx = 9;

void addMarkerArrow(OverlayFrame& frame, Stamp label, const Vec3& position, const std::function<void()>& goThere)
{
    // The direction across the view is right for a star behind the eye too.
    const Camera& camera = frame.camera;
    const Vec2 across = camera.across(position - camera.target());
    const Vec2 toward = glm::length(across) > 0 ? glm::normalize(across) : Vec2(0, 1);
    const Vec2 room = glm::max(camera.sizePx() / 2.0 - 22.0, 1.0) / glm::max(glm::abs(toward), 1e-9);

    // It steps in from the edge until it is clear of the legend and the minimap.
    for (int step = 0; step < 40; ++step) {
        const ScreenPoint center = camera.sizePx() / 2.0 + toward * (std::min(room.x, room.y) - 10.0 * step);
        const ScreenPoint corner =
            center - toward * 14.0 - (glm::clamp(toward * 2.0, -1.0, 1.0) + 1.0) * label.sizePx / 2.0;
        if (!frame.space.claim(rectAt(corner, label.sizePx).united(rectAt(center - 10.0, Vec2(20))), 0))
            continue;
        label.anchor = Anchor::onScreen(corner);
        const Vec2 side(-toward.y, toward.x);
        Overlay arrow{.mode = Overlay::Mode::LineStrip, .widthPx = 2.5, .stamps = {std::move(label)}};
        for (const Vec2& point : {side * 7.0 - toward * 4.0, toward * 7.0, -side * 7.0 - toward * 4.0})
            arrow.points.push_back({Anchor::onScreen(center + point), mapColors::marker});
        if (goThere) {
            arrow.hit = {.center = Anchor::onScreen(center),
                         .radiusPx = 16,
                         .toolTip = Tr::tr("Go to the marker"),
                         .release = [goThere](ScreenPoint) { goThere(); }};
        }
        frame.above.push_back(std::move(arrow));
        return;
    }
}

} // namespace

void addMarker(OverlayFrame& frame, Row star, const std::function<void()>& goThere)
{
    const Galaxy& galaxy = frame.scene.galaxy();
    const Vec3 position = galaxy.position(star);
    // The marks keep a right-to-left name from turning the chevrons round.
    const QString name = frame.lettering.stamp(displayName(galaxy, star), TextStyle::Strong, mapColors::marker).text;
    const QString text =
        name.isRightToLeft() ? QStringLiteral("\u200e>> \u2067%1\u2069\u200e <<\u200e") : QStringLiteral(">> %1 <<");
    Stamp label =
        frame.lettering.stamp(text.arg(name), TextStyle::Strong, mapColors::marker, 2 * Lettering::maxWidthPx);
    const std::optional<ScreenPoint> point = frame.camera.project(position);
    if (!point || !frame.camera.isOnScreen(*point)) {
        addMarkerArrow(frame, std::move(label), position, goThere);
        return;
    }
    Overlay marker = Overlay::ring({position}, ringRadiusPx - 3, mapColors::marker, 1.5);
    label.anchor = {position, {-label.sizePx.x / 2, -label.sizePx.y - ringRadiusPx - 3}};
    if (frame.space.claim(rectAt(*point + label.anchor.offsetPx, label.sizePx), 0)
        || placeBeside(frame, label, star, ringRadiusPx + 3, 0, 4))
        marker.stamps.push_back(std::move(label));
    frame.below.push_back(std::move(marker));
}

void addSelection(OverlayFrame& frame, Row star, bool isNamed)
{
    const Galaxy& galaxy = frame.scene.galaxy();
    const Vec3 position = galaxy.position(star);
    Overlay ring = Overlay::ring({position}, ringRadiusPx, mapColors::selection, 2);
    Stamp label = frame.lettering.stamp(displayName(galaxy, star), TextStyle::Strong, mapColors::selection);
    const auto fits = [&](double gapPx) { return placeBeside(frame, label, star, ringRadiusPx + gapPx, 0, 4); };
    if (!isNamed && (fits(3) || fits(16)))
        ring.stamps.push_back(std::move(label));
    if (const std::optional<ScreenPoint> point = frame.camera.project(position))
        frame.space.reserve(rectAt(*point - ringRadiusPx, Vec2(2 * ringRadiusPx)));
    // A dark ring beneath keeps it clear against the core.
    frame.below.push_back(Overlay::ring({position}, ringRadiusPx, faded(mapColors::space, 0.6), 4.5));
    frame.below.push_back(std::move(ring));
}

void addForcedLabels(OverlayFrame& frame, std::span<const Row> stars)
{
    const Galaxy& galaxy = frame.scene.galaxy();
    for (const Row star : stars) {
        Stamp label = frame.lettering.stamp(displayName(galaxy, star), TextStyle::Strong, mapColors::text);
        // Where it has no room beside its star, it moves further off.
        const auto fits = [&](double clearancePx) { return placeBeside(frame, label, star, clearancePx, 0, 4); };
        if (std::ranges::any_of(std::array{6.0, 26.0, 46.0, 66.0}, fits)) {
            frame.below.push_back(Overlay::ring({galaxy.position(star)}, 3.5, mapColors::text, 1));
            addTick(frame.below.emplace_back(), label, 4, mapColors::text);
            frame.below.back().stamps.push_back(std::move(label));
        }
    }
}

void addHeightLines(OverlayFrame& frame, std::span<const Row> stars)
{
    // Lines below the plane are dashed, so that the side never depends on colour.
    Overlay above;
    Overlay below{.shader = Overlay::Shader::Dashed};
    Overlay feet;
    for (const Row star : stars) {
        const Vec3 position = frame.scene.galaxy().position(star);
        const Vec3 foot(position.x, position.y, 0);
        const QRgb color = faded(star == frame.scene.selected() ? mapColors::selection : mapColors::grid, 0.6);
        Overlay& lines = position.z >= 0 ? above : below;
        lines.points.insert(lines.points.end(), {{{position}, color}, {{foot}, color}});
        // The foot is a small diamond that lies in the plane.
        const double footLy = 5 * frame.camera.depth(foot) / frame.camera.pxPerLy();
        for (const Vec3& corner : {Vec3(footLy, 0, 0), Vec3(0, footLy, 0), Vec3(-footLy, 0, 0), Vec3(0, -footLy, 0)})
            feet.points.insert(feet.points.end(),
                               {{{foot + corner}, color}, {{foot + Vec3(-corner.y, corner.x, 0)}, color}});
    }
    frame.below.insert(frame.below.begin(), {std::move(above), std::move(below), std::move(feet)});
}

void addHover(std::vector<Overlay>& overlays, const Galaxy& galaxy, const Camera& camera, Lettering& lettering,
              Row star)
{
    const Vec3 position = galaxy.position(star);
    const std::optional<ScreenPoint> point = camera.project(position);
    if (!point)
        return;
    Stamp name = lettering.stamp(displayName(galaxy, star), TextStyle::Strong, mapColors::hover);
    Stamp type =
        lettering.stamp(toQString(galaxy.table().text(Field::Spectral, star)), TextStyle::Small, mapColors::quietText);
    const Vec2 sizePx(name.sizePx.x + (type.text.isEmpty() ? 0 : type.sizePx.x + 2) + 8, name.sizePx.y + 2);
    const bool fitsRight = point->x + ringRadiusPx + 4 + sizePx.x <= camera.sizePx().x;
    const ScreenPoint corner =
        glm::round(Vec2(point->x + (fitsRight ? ringRadiusPx + 4 : -ringRadiusPx - 4 - sizePx.x),
                        std::max(0.0, std::min(point->y - sizePx.y / 2, camera.sizePx().y - sizePx.y))));
    const QRectF rect = rectAt(corner, sizePx);

    for (Overlay& overlay : overlays) {
        std::erase_if(overlay.stamps, [&](const Stamp& stamp) {
            const std::optional<ScreenPoint> at = stamp.anchor.project(camera);
            return stamp.image.isNull() && at && rectAt(*at, stamp.sizePx).intersects(rect);
        });
    }
    name.anchor = Anchor::onScreen(corner + Vec2(4, 1));
    type.anchor = Anchor::onScreen(corner + Vec2(name.sizePx.x + 6, name.sizePx.y - type.sizePx.y));
    overlays.push_back(Overlay::ring({position}, ringRadiusPx, faded(mapColors::space, 0.6), 4.5));
    overlays.push_back(Overlay::ring({position}, ringRadiusPx, mapColors::hover, 2));
    overlays.push_back(Overlay::plate(rect, mapColors::plate));
    overlays.back().stamps = {std::move(name), std::move(type)};
}

} // namespace starwright
