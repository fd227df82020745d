#include "generate/SpacedPoints.h"

#include "core/Random.h"

#include <algorithm>
#include <bit>

namespace starwright {

SpacedPoints::SpacedPoints(double spacingLy, std::size_t capacity)
    : m_spacingLy(spacingLy)
    , m_cellsPerLy(0.5 / std::max(spacingLy, 1e-4)) // So that the farthest star's cell fits an integer.
    , m_heads(spacingLy > 0 ? std::bit_ceil(2 * capacity + 1) : 0)
    , m_entries(1)
{
}

bool SpacedPoints::hasRoomAt(const Vec3& place) const
{
    if (m_heads.empty())
        return true;
    const Vec3 cell = glm::floor(place * m_cellsPerLy);
    const Vec3 toNeighbour = glm::step(0.5, place * m_cellsPerLy - cell) * 2.0 - 1.0;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 step = toNeighbour * Vec3(corner & 1, corner >> 1 & 1, corner >> 2);
        for (std::uint32_t entry = m_heads[bucketOf(cell + step)]; entry != 0; entry = m_entries[entry].next) {
            const Vec3 offset = m_entries[entry].place - place;
            if (glm::dot(offset, offset) < m_spacingLy * m_spacingLy)
                return false;
        }
    }
    return true;
}

void SpacedPoints::add(const Vec3& place)
{
    if (m_heads.empty())
        return;
    std::uint32_t& head = m_heads[bucketOf(glm::floor(place * m_cellsPerLy))];
    m_entries.push_back({place, head});
    head = std::uint32_t(m_entries.size() - 1);
}

std::size_t SpacedPoints::bucketOf(const Vec3& cell) const
{
    const auto part = [](double index, std::uint64_t prime) { return std::uint64_t(std::int64_t(index)) * prime; };
    return Random::mix(part(cell.x, 1) + part(cell.y, 2'097'169) + part(cell.z, 4'398'046'511'119))
           & (m_heads.size() - 1);
}

} // namespace starwright
