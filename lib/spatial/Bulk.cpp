#include "spatial/Bulk.h"

#include <algorithm>

namespace starwright {

Bulk::Bulk(std::span<const Vec3> points)
    : m_distancesLy(points.size())
{
    std::vector<double> values(points.size());
    const auto median = values.begin() + std::ssize(values) / 2;
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::transform(points, values.begin(), [&](const Vec3& point) { return point[axis]; });
        std::ranges::nth_element(values, median);
        m_middle[axis] = *median;
    }
    std::ranges::transform(points, m_distancesLy.begin(), [&](const Vec3& point) { return distanceLy(point); });
    std::ranges::sort(m_distancesLy);

    constexpr double gapRatio = 2.5;
    const auto gap = std::adjacent_find(m_distancesLy.begin() + std::ssize(points) * 6 / 10, m_distancesLy.end(),
                                        [](double inner, double outer) { return outer > gapRatio * inner; });
    if (points.size() >= leastPoints && gap != m_distancesLy.end() && *gap > 0)
        m_gapLy = gapRatio * *gap;
}

} // namespace starwright
