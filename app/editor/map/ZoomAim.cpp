#include "editor/map/ZoomAim.h"

#include "editor/map/MapPicker.h"
#include "editor/shell/Workspace.h"
#include "view/Picking.h"

namespace starwright {
namespace {

/// How far turning the wheel may nudge the mouse.
constexpr double tremblePx = 4;

} // namespace

ZoomAim::ZoomAim(Workspace& workspace, MapPicker& picker, const std::vector<Overlay>& overlays)
    : m_workspace(workspace)
    , m_picker(picker)
    , m_overlays(overlays)
{
}

Vec3 ZoomAim::anchorAt(ScreenPoint cursor)
{
    if (m_aim && holdsAt(cursor))
        return m_aim->anchor;
    forget();
    const std::optional<Row> labeled = labeledStarAt(cursor);
    const Vec3 anchor = labeled ? m_workspace.galaxy().position(*labeled) : m_picker.zoomAnchor(cursor);
    m_aim = {cursor, anchor, m_workspace.navigator().camera().project(anchor).value_or(cursor),
             labeled ? labeled : m_picker.starExactlyAt(anchor)};
    return anchor;
}

void ZoomAim::forget()
{
    m_aim.reset();
    m_picker.forgetZoomAnchor();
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

} // namespace starwright
