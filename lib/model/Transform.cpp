#include "model/Transform.h"

#include "core/Parallel.h"
#include "core/Units.h"

#include <cmath>
#include <numeric>

namespace starwright {
namespace {

constexpr int fewestDecimals = 3;
/// Beyond these, rounding would only trade one error of the arithmetic for another.
constexpr std::array powersOfTen{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};

Vec3 rounded(const Vec3& point, int decimals)
{
    if (decimals >= std::ssize(powersOfTen))
        return point;
    const double power = powersOfTen[std::size_t(decimals)];
    return glm::round(point * power) / power + 0.0; // The sum turns -0 into 0.
}

int decimalsOf(const Vec3& point)
{
    int decimals = fewestDecimals;
    while (decimals < std::ssize(powersOfTen) && rounded(point, decimals) != point)
        ++decimals;
    return decimals;
}

} // namespace

Vec3 directionOf(Axis axis)
{
    return glm::dmat3(1)[int(axis)];
}

Transformer::Transformer(const Transform& transform)
    : m_byLy(transform.byLy)
    , m_pivot(transform.pivot.value_or(Vec3(0)))
    , m_shiftDecimals(decimalsOf(m_byLy))
    , m_shrinkDecimals(int(-std::log10(std::min({transform.scale.x, transform.scale.y, transform.scale.z, 1.0}))))
{
    const double angle = std::fmod(transform.rotateDeg, 360) * radiansPerDegree;
    const int first = (int(transform.axis) + 1) % 3;
    const int second = (first + 1) % 3;
    glm::dmat3 turn(1);
    turn[first][first] = turn[second][second] = std::cos(angle);
    turn[first][second] = std::sin(angle);
    turn[second][first] = -std::sin(angle);
    for (int axis = 0; axis < 3; ++axis)
        m_change[axis] = turn[axis] * transform.scale[axis] - directionOf(Axis(axis));
}

Vec3 Transformer::operator()(const Vec3& position) const
{
    const Vec3 step = m_change * (position - m_pivot) + m_byLy;
    const int decimals = std::max(decimalsOf(position) + m_shrinkDecimals, m_shiftDecimals);
    return glm::mix(rounded(position + step, decimals), position, glm::equal(step, Vec3(0)));
}

Vec3 centerOf(const Galaxy& galaxy, const StarSet& stars)
{
    // Summed block by block, so that the result is the same on any number of threads.
    constexpr auto blockWords = qsizetype(blockRows / StarSet::wordBits);
    std::vector<Vec3> sums(blockCount(galaxy.table().size()), Vec3(0));
    parallelFor(sums.size(), [&](std::size_t block) {
        const auto of = [&](Field field) { return galaxy.table().typed<double>(field).block(block).constData(); };
        const std::array coordinates{of(Field::X), of(Field::Y), of(Field::Z)};
        Vec3 sum(0);
        for (qsizetype word = 0; word < blockWords; ++word) {
            for (StarSet::Word bits = stars.word(qsizetype(block) * blockWords + word); bits != 0; bits &= bits - 1) {
                const qsizetype index = word * StarSet::wordBits + std::countr_zero(bits);
                sum += Vec3(coordinates[0][index], coordinates[1][index], coordinates[2][index]);
            }
        }
        sums[block] = sum;
    });
    return std::accumulate(sums.begin(), sums.end(), Vec3(0)) / double(std::max<std::int64_t>(stars.count(), 1));
}

} // namespace starwright
