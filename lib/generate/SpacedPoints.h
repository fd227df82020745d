#pragma once

#include "core/Vector.h"

#include <cstdint>
#include <vector>

namespace starwright {

/// A growing set of points that says, in constant time, whether a place keeps a least spacing from all of them.
///
/// It is a hash grid whose cells are twice the spacing wide, so only eight can hold a point that is too near.
class SpacedPoints {
public:
    /// It stays quick up to about `capacity` points.
    SpacedPoints(double spacingLy, std::size_t capacity);

    /// Whether no point is nearer to `place` than the spacing.
    bool hasRoomAt(const Vec3& place) const;
    void add(const Vec3& place);

private:
    struct Entry {
        Vec3 place;
        std::uint32_t next;
    };

    std::size_t bucketOf(const Vec3& cell) const;

    double m_spacingLy;
    double m_cellsPerLy;
    std::vector<std::uint32_t> m_heads; ///< Into `m_entries`, whose first only stands for the end of a chain.
    std::vector<Entry> m_entries;
};

} // namespace starwright
