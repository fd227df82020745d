#include "spatial/Neighborhoods.h"

#include "core/Parallel.h"
#include "core/Result.h"

#include <algorithm>
#include <tuple>

namespace starwright {
namespace {

auto placeOf(const Neighbor& star)
{
    return std::tie(star.position.x, star.position.y, star.position.z, star.row);
}

template <double Vec3::* axis>
void putLowestFirst(std::span<Neighbor> stars, std::size_t count)
{
    const auto isLower = [](const Neighbor& one, const Neighbor& other) {
        return one.position.*axis != other.position.*axis ? one.position.*axis < other.position.*axis
                                                          : placeOf(one) < placeOf(other);
    };
    std::ranges::nth_element(stars, stars.begin() + std::ptrdiff_t(count), isLower);
}

void cutAcrossLongestSide(std::span<Neighbor> stars, std::size_t lowerCount)
{
    Box box;
    for (const Neighbor& star : stars)
        box.include(star.position);
    const Vec3 size = box.size();
    if (size.z > std::max(size.x, size.y))
        putLowestFirst<&Vec3::z>(stars, lowerCount);
    else if (size.y > size.x)
        putLowestFirst<&Vec3::y>(stars, lowerCount);
    else
        putLowestFirst<&Vec3::x>(stars, lowerCount);
}

} // namespace

Neighborhoods::Neighborhoods(const Galaxy& galaxy, const StarSet& stars, std::size_t maxGroupSize, Progress& progress)
    : m_groupCount((std::size_t(stars.count()) + maxGroupSize - 1) / maxGroupSize)
{
    progress.begin(Tr::tr("Surveying the stars"), std::int64_t(m_groupCount));
    m_stars.reserve(std::size_t(stars.count()));
    stars.forEach([&](Row row) { m_stars.push_back({galaxy.position(row), row}); });
    if (m_groupCount > 0)
        divide(0, m_groupCount, progress);
}

std::span<const Neighbor> Neighborhoods::operator[](std::size_t group) const
{
    return std::span(m_stars).first(starsBefore(group + 1)).subspan(starsBefore(group));
}

void Neighborhoods::divide(std::size_t firstGroup, std::size_t endGroup, Progress& progress)
{
    const auto stars = std::span(m_stars).first(starsBefore(endGroup)).subspan(starsBefore(firstGroup));
    if (endGroup - firstGroup == 1) {
        std::ranges::sort(stars, {}, placeOf);
        progress.advance();
        return;
    }
    const std::array bounds{firstGroup, (firstGroup + endGroup) / 2, endGroup};
    cutAcrossLongestSide(stars, starsBefore(bounds[1]) - starsBefore(firstGroup));
    const auto divideHalf = [&](std::size_t half) { divide(bounds[half], bounds[half + 1], progress); };
    if (stars.size() > blockRows) {
        parallelFor(2, divideHalf);
    } else {
        divideHalf(0);
        divideHalf(1);
    }
}

std::vector<Neighbor> nearestInPlane(const Galaxy& galaxy, Vec2 point, std::size_t count)
{
    const auto squaredDistance = [point](Vec2 other) { return glm::dot(other - point, other - point); };
    const auto rankOf = [&](const Neighbor& star) { return std::pair(squaredDistance(star.position), placeOf(star)); };
    std::vector<Neighbor> nearest; // A heap, with the farthest on top.
    double limit = std::numeric_limits<double>::infinity();
    for (std::size_t block = 0; block < blockCount(galaxy.table().size()); ++block) {
        const std::span xs(galaxy.table().typed<double>(Field::X).block(block));
        const std::span ys(galaxy.table().typed<double>(Field::Y).block(block));
        for (std::size_t index = 0; index < xs.size(); ++index) {
            const auto row = Row(block * blockRows + index);
            if (squaredDistance({xs[index], ys[index]}) > limit || !galaxy.stars().contains(row))
                continue;
            nearest.push_back({galaxy.position(row), row});
            std::ranges::push_heap(nearest, {}, rankOf);
            if (nearest.size() > count) {
                limit = squaredDistance(nearest.front().position);
                std::ranges::pop_heap(nearest, {}, rankOf);
                nearest.pop_back();
            }
        }
    }
    std::ranges::sort_heap(nearest, {}, rankOf);
    return nearest;
}

} // namespace starwright
