#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

namespace starwright {

struct Neighbor {
    Vec3 position;
    Row row;
};

/// Some stars, cut into small groups of about equal number that lie close together: the leaves of a k-d tree.
/// The groups and their order follow from the positions alone, whatever rows or ids the stars have.
class Neighborhoods {
public:
    /// Works on all cores. Throws if `progress` is cancelled.
    Neighborhoods(const Galaxy& galaxy, const StarSet& stars, std::size_t maxGroupSize, Progress& progress);

    std::size_t size() const { return m_groupCount; }
    std::span<const Neighbor> operator[](std::size_t group) const;
    /// The number of stars in the groups before this one. `group` may be `size()`.
    std::size_t starsBefore(std::size_t group) const { return m_stars.size() * group / m_groupCount; }

private:
    void divide(std::size_t firstGroup, std::size_t endGroup, Progress& progress);

    std::vector<Neighbor> m_stars;
    std::size_t m_groupCount;
};

/// The `count` stars that are nearest to `point` when seen from above, nearest first. It reads every position.
std::vector<Neighbor> nearestInPlane(const Galaxy& galaxy, Vec2 point, std::size_t count);

} // namespace starwright
