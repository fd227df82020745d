#pragma once

#include "core/Vector.h"

#include <limits>
#include <span>
#include <vector>

namespace starwright {

/// Where most of some points lie, so that a view or a grid need not stretch to a few that are far away.
class Bulk {
public:
    /// Among fewer points, none counts as far from the rest.
    static constexpr std::size_t leastPoints = 21;

    /// There must be at least one point. A sample of some thousands serves for any number.
    explicit Bulk(std::span<const Vec3> points);

    /// From the median point.
    double distanceLy(const Vec3& point) const { return glm::distance(point, m_middle); }
    /// The distance within which a `share` of the points lie, which must be below 1.
    double radiusLy(double share) const { return m_distancesLy[std::size_t(share * double(m_distancesLy.size()))]; }
    /// Whether a wide, empty shell parts `point` from most of the points.
    bool isBeyondGap(const Vec3& point) const { return distanceLy(point) > m_gapLy; }

private:
    Vec3 m_middle{0};
    std::vector<double> m_distancesLy; ///< Ascending.
    double m_gapLy = std::numeric_limits<double>::infinity();
};

} // namespace starwright
