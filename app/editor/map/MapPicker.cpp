#include "editor/map/MapPicker.h"

#include "editor/shell/Workspace.h"
#include "view/Picking.h"

namespace starwright {

MapPicker::MapPicker(Workspace& workspace, const std::vector<Overlay>& overlays)
    : m_workspace(workspace)
    , m_overlays(overlays)
{
}

const HitRegion* MapPicker::regionAt(ScreenPoint point) const
{
    return hitAt(m_overlays, m_workspace.navigator().camera(), point);
}

std::optional<Row> MapPicker::starAt(ScreenPoint point, double radiusPx) const
{
    const Galaxy& galaxy = m_workspace.galaxy();
    const Camera camera = m_workspace.navigator().camera();
    const std::optional<Row> named = starNamedAt(m_overlays, camera, point);
    if (named && galaxy.stars().contains(*named))
        return named;
    if (const std::optional<Row> marked = pickMarkedStar(*m_workspace.scene().current(), camera, point);
        marked && galaxy.stars().contains(*marked))
        return marked;
    const auto pickAmong = [&](const StarSet& stars) {
        return pickStar(galaxy, m_workspace.index(), stars, camera, point, radiusPx);
    };
    const std::optional<Row> match =
        m_workspace.filter().isActive() ? pickAmong(m_workspace.filter().matches()) : std::nullopt;
    return match ? match : pickAmong(galaxy.stars());
}

std::optional<Row> MapPicker::starQuicklyAt(ScreenPoint point) const
{
    const Galaxy& galaxy = m_workspace.galaxy();
    const bool isQuick = galaxy.starCount() <= 500'000 || !m_workspace.index().needsPacking(galaxy);
    return isQuick ? starAt(point, pickRadiusPx) : std::nullopt;
}

std::optional<Row> MapPicker::starExactlyAt(const Vec3& place) const
{
    const auto isThere = [&](std::optional<Row> star) { return star && m_workspace.galaxy().position(*star) == place; };
    if (isThere(m_workspace.document().selectedStar()))
        return m_workspace.document().selectedStar();
    const std::optional<ScreenPoint> point = m_workspace.navigator().camera().project(place);
    const std::optional<Row> star = point ? starQuicklyAt(*point) : std::nullopt;
    return isThere(star) ? star : std::nullopt;
}

} // namespace starwright
