#pragma once

#include "view/overlays/Overlay.h"

namespace starwright {

class Workspace;

/// Says what lies under a point of the map: an overlay that can be clicked, or a star.
class MapPicker {
public:
    /// `overlays` are those on screen, at any time.
    MapPicker(Workspace& workspace, const std::vector<Overlay>& overlays);

    const HitRegion* regionAt(ScreenPoint point) const;
    /// The star that is named at `point`, else the nearest within `radiusPx`. A match of the filter wins.
    std::optional<Row> starAt(ScreenPoint point, double radiusPx) const;
    /// For what happens at every move of the mouse. It finds nothing in the seconds in which a very large galaxy is
    /// being indexed, when a pick reads every star.
    std::optional<Row> starQuicklyAt(ScreenPoint point) const;
    /// The star whose position is `place`, as quickly.
    std::optional<Row> starExactlyAt(const Vec3& place) const;

private:
    Workspace& m_workspace;
    const std::vector<Overlay>& m_overlays;
};

} // namespace starwright
