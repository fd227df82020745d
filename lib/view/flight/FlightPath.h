#pragma once

#include "core/Vector.h"

#include <vector>

namespace starwright {

/// The curve that a ship flies along a route. It starts at the first stop, ends at the last, and rounds the corner at
/// each of the others, so that it never turns at a point. It is a cubic B-spline, measured in hops.
class FlightPath {
public:
    /// There must be at least one stop.
    explicit FlightPath(std::vector<Vec3> stops);

    const std::vector<Vec3>& stops() const { return m_stops; }
    int hopCount() const { return int(m_stops.size()) - 1; }
    /// The median length of a hop, which a wormhole does not sway.
    double usualHopLy() const { return m_usualHopLy; }
    /// The place after `hops` hops, which are held to the path's ends.
    Vec3 at(double hops) const;

private:
    std::vector<Vec3> m_stops;
    double m_usualHopLy = 0;
};

} // namespace starwright
