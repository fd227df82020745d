#include "editor/map/ZoomAim.h"

#include "editor/map/MapPicker.h"
#include "editor/shell/Workspace.h"
#include "view/Picking.h"

namespace starwright {
namespace {

/// How far turning the wheel may nudge the mouse.
constexpr double tremblePx = 4;

} // namespace

ZoomAim::ZoomAim(Workspace& workspace, const MapPicker& picker, const std::vector<Overlay>& overlays)
    : m_workspace(workspace)
    , m_picker(picker)
    , m_overlays(overlays)
{
}

Vec3 ZoomAim::anchorAt(ScreenPoint cursor)
{
    if (m_aim && holdsAt(cursor))
        return m_aim->anchor;
    const Camera camera = m_workspace.navigator().camera();
    const std::optional<Row> labeled = labeledStarAt(cursor);
    const std::optional<Row> star = labeled ? labeled : nearStarAt(cursor);
    const Vec3 anchor = star ? m_workspace.galaxy().position(*star) : placeAt(camera, cursor);
    m_aim = {cursor, anchor, camera.project(anchor).value_or(cursor), star};
    return anchor;
}

bool ZoomAim::holdsAt(ScreenPoint cursor) const
{
    const Aim& aim = m_aim.value();
    const std::optional<ScreenPoint> point = m_workspace.navigator().camera().project(aim.anchor);
    return point && glm::distance(*point, aim.anchorPoint) <= pickRadiusPx
           && glm::distance(cursor, aim.cursor) <= (aim.star ? tremblePx : 0);
}

std::optional<Row> ZoomAim::labeledStarAt(ScreenPoint cursor) const
{
    const Galaxy& galaxy = m_workspace.galaxy();
    const Camera camera = m_workspace.navigator().camera();
    const auto distancePx = [&](std::optional<Row> star) {
        const bool exists = star && galaxy.stars().contains(*star);
        const std::optional<ScreenPoint> point = exists ? camera.project(galaxy.position(*star)) : std::nullopt;
        return point ? glm::distance(*point, cursor) : qInf();
    };
    for (const auto& [star, reachPx] : {std::pair(m_workspace.document().selectedStar(), pickRadiusPx),
                                        std::pair(starNamedAt(m_overlays, camera, cursor), qInf())}) {
        if (distancePx(star) < reachPx)
            return star;
    }
    std::optional<Row> nearest;
    for (const Overlay& overlay : m_overlays) {
        for (const Stamp& stamp : overlay.stamps) {
            if (distancePx(stamp.star) < std::min(distancePx(nearest), pickRadiusPx + 1))
                nearest = stamp.star;
        }
    }
    return nearest;
}

std::optional<Row> ZoomAim::nearStarAt(ScreenPoint cursor) const
{
    const Camera camera = m_workspace.navigator().camera();
    const std::optional<Row> star = m_picker.starQuicklyAt(cursor);
    if (!star)
        return std::nullopt;
    const Vec3 position = m_workspace.galaxy().position(*star);
    const std::optional<ScreenPoint> point = camera.project(position);
    const bool isNear = point && glm::distance(*point, cursor) <= pickRadiusPx + 1 && camera.depth(position) < 3;
    return isNear ? star : std::nullopt;
}

} // namespace starwright
