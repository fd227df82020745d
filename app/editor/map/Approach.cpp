#include "editor/map/Approach.h"

#include "editor/shell/Workspace.h"
#include "model/FieldValues.h"
#include "view/Moves.h"
#include "view/Picking.h"

namespace starwright {
namespace {

/// The zoom between the hint and the system: four notches of the wheel.
constexpr double zoomAfterHint = 2.5;
/// A neighbour that is drawn nearer than this is what the user may be zooming in to tell apart.
constexpr double elbowRoomPx = 60;

} // namespace

Approach::Approach(Workspace& workspace)
    : m_workspace(workspace)
{
}

bool Approach::stepToward(std::optional<Row> star)
{
    const double spanLy = m_workspace.navigator().destination().spanLy;
    if (!star || !standsAlone(*star)) {
        m_hinted.reset();
        return false;
    }
    if (std::exchange(m_hinted, star) != star || spanLy > m_hintSpanLy) {
        m_hintSpanLy = spanLy;
        Q_EMIT m_workspace.reported(
            {Tr::tr("Keep zooming to enter the system of %1.").arg(displayName(m_workspace.galaxy(), *star))});
        return false;
    }
    if (spanLy > std::max(m_hintSpanLy / zoomAfterHint, minSpanLy))
        return false;
    m_hinted.reset();
    return true;
}

bool Approach::standsAlone(Row star) const
{
    const Galaxy& galaxy = m_workspace.galaxy();
    const Vec3 position = galaxy.position(star);
    const Camera camera(m_workspace.navigator().destination(), m_workspace.navigator().camera().sizePx());
    const double spanLy = camera.viewpoint().spanLy;
    const std::optional<ScreenPoint> point = camera.project(position);
    if (!point || spanLy > std::max(m_workspace.scene().current()->field().cloud().spacingNear(position), 1.0))
        return false;
    StarSet others = galaxy.stars();
    others.erase(star);
    const std::optional<Row> neighbor = pickStar(galaxy, m_workspace.index(), others, camera, *point, elbowRoomPx);
    const double apartLy = neighbor ? glm::distance(galaxy.position(*neighbor), position) : spanLy;
    return apartLy >= spanLy || apartLy < minSpanLy;
}

} // namespace starwright
