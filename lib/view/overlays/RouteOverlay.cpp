#include "view/overlays/RouteOverlay.h"

#include "view/overlays/MapColors.h"
#include "view/overlays/StarLabels.h"
#include "view/wording/Wording.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr QRgb routeColor = 0xffff9f45;

/// The ends, and then the stars on screen that lie far enough apart to be told from each other.
std::vector<Row> distinctStops(const Galaxy& galaxy, const Camera& camera, std::span<const Row> route)
{
    constexpr double leastGapPx = 12;
    constexpr std::size_t mostStops = 200;
    std::vector<Row> stops{route.front(), route.back()};
    std::optional<ScreenPoint> last = camera.project(galaxy.position(route.front()));
    for (std::size_t index = 1; index + 1 < route.size() && stops.size() < mostStops; ++index) {
        const std::optional<ScreenPoint> point = camera.project(galaxy.position(route[index]));
        if (point && camera.isOnScreen(*point) && (!last || glm::distance(*last, *point) >= leastGapPx)) {
            stops.push_back(route[index]);
            last = point;
        }
    }
    return stops;
}

/// Takes the space under the part of a straight line that is on screen, as a row of dots.
void reserveLine(LabelSpace& space, ScreenPoint from, ScreenPoint to, Vec2 sizePx)
{
    constexpr double stepPx = 6;
    const Vec2 along = to - from;
    double first = 0;
    double last = 1;
    for (const int axis : {0, 1}) {
        const double speed = along[axis] == 0 ? 1e-9 : along[axis];
        const auto [enters, leaves] = std::minmax({-from[axis] / speed, (sizePx[axis] - from[axis]) / speed});
        first = std::max(first, enters);
        last = std::min(last, leaves);
    }
    const int dots = first < last ? int(std::ceil((last - first) * glm::length(along) / stepPx)) : 0;
    for (int dot = 0; dot < dots; ++dot)
        space.reserve(rectAt(from + along * std::lerp(first, last, double(dot) / dots) - 1.0, Vec2(2)));
}

std::vector<Row> livingRoute(const MapScene& scene)
{
    std::vector<Row> route = scene.parts().route;
    std::erase_if(route, [&](Row row) { return !scene.galaxy().stars().contains(row); });
    return route;
}

void addName(OverlayFrame& frame, Row star, bool isEnd, std::vector<Row>& named)
{
    if (std::ranges::count(named, star) > 0)
        return;
    Stamp label =
        frame.lettering.stamp(displayName(frame.scene.galaxy(), star), isEnd ? TextStyle::Strong : TextStyle::Normal,
                              isEnd ? routeColor : mapColors::text);
    // Beside a slanting line there is room only further off.
    const auto fits = [&](double clearancePx) {
        return placeBeside(frame, label, star, clearancePx, isEnd ? 0 : 2, 4);
    };
    if (fits(8) || fits(16) || (isEnd && fits(32))) {
        frame.below.push_back({.stamps = {std::move(label)}});
        named.push_back(star);
    }
}

} // namespace

void reserveRouteLine(OverlayFrame& frame)
{
    constexpr double leastHopPx = 4;
    const Galaxy& galaxy = frame.scene.galaxy();
    std::optional<ScreenPoint> last;
    for (const Row row : frame.scene.parts().route) {
        if (!galaxy.stars().contains(row))
            continue;
        const std::optional<ScreenPoint> point = frame.camera.project(galaxy.position(row));
        if (last && point && glm::distance(*last, *point) < leastHopPx)
            continue;
        if (last && point)
            reserveLine(frame.space, *last, *point, frame.camera.sizePx());
        last = point;
    }
}

void addRouteLine(OverlayFrame& frame, std::vector<Row>& named)
{
    const Galaxy& galaxy = frame.scene.galaxy();
    const std::vector<Row> route = livingRoute(frame.scene);
    if (route.empty())
        return;

    // A dark line beneath keeps it clear against the core.
    for (const auto& [color, widthPx] : {std::pair(faded(mapColors::space, 0.6), 4.5), std::pair(routeColor, 2.0)}) {
        Overlay line{.mode = Overlay::Mode::LineStrip, .widthPx = widthPx};
        for (const Row row : route)
            line.points.push_back({{galaxy.position(row)}, color});
        frame.below.push_back(std::move(line));
    }
    for (const Row row : distinctStops(galaxy, frame.camera, route)) {
        const bool isEnd = row == route.front() || row == route.back();
        frame.below.push_back(Overlay::ring({galaxy.position(row)}, isEnd ? 6 : 3.5, routeColor, isEnd ? 2 : 1.3));
        if (isEnd)
            addName(frame, row, true, named);
    }
}

void addHopNames(OverlayFrame& frame, std::vector<Row>& named)
{
    const std::vector<Row> route = livingRoute(frame.scene);
    if (route.empty())
        return;
    for (const Row row : distinctStops(frame.scene.galaxy(), frame.camera, route))
        addName(frame, row, false, named);
}

} // namespace starwright
