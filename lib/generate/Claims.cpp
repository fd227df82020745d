#include "generate/Claims.h"

#include "core/Random.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();
/// The noise repeats after this many cells, which keeps its table in the processor's cache.
constexpr std::int64_t latticeSide = 16;
/// How far a place is moved at most along each axis, in spacings of the capitals, at full roughness.
constexpr double maxBend = 0.6;
/// Outer borders run on far beyond the capitals, and would look straight without bends of this many spacings too.
constexpr double sweepScale = 5;
/// The share of a reach that is lost at most, at full roughness.
constexpr double maxFraying = 0.5;

/// The median distance from a capital to its nearest neighbour, which is the size of a typical territory.
double typicalSpacingLy(std::span<const Claim> claims)
{
    std::vector<double> spacings;
    for (const Claim& claim : claims) {
        double nearest = unlimited;
        for (const Claim& other : claims) {
            if (const double distance = glm::distance(claim.capital, other.capital); distance > 1e-6)
                nearest = std::min(nearest, distance);
        }
        if (nearest < unlimited)
            spacings.push_back(std::min(nearest, 2 * claim.reachLy.value_or(unlimited)));
    }
    std::ranges::sort(spacings);
    return spacings.empty() ? 1 : spacings[spacings.size() / 2];
}

double squaredDistance(const Vec3& from, const Vec3& to)
{
    return glm::dot(to - from, to - from);
}

} // namespace

Claims::Claims(std::span<const Claim> claims, std::uint64_t seed, double roughness)
    : m_lattice(latticeSide * latticeSide * latticeSide)
    , m_roughness(roughness)
    , m_spacingLy(typicalSpacingLy(claims))
{
    Random random(seed);
    for (glm::vec3& value : m_lattice) {
        for (int axis = 0; axis < 3; ++axis)
            value[axis] = float(random.uniform(-1, 1));
    }
    double greatestWeight = 0;
    for (const Claim& claim : claims) {
        m_seats.push_back({claim, bend(claim.capital), 1 / (claim.weight * claim.weight), m_seats.size()});
        greatestWeight = std::max(greatestWeight, claim.weight);
        m_farthestBentLy = std::max(m_farthestBentLy, claim.reachLy.value_or(unlimited));
    }
    m_leastPerWeightSquared = claims.empty() ? 0 : 1 / (greatestWeight * greatestWeight);
    m_farthestBentLy += 2 * (1 + sweepScale) * maxBend * roughness * m_spacingLy;
    std::ranges::stable_sort(m_seats, {}, [](const Seat& seat) { return seat.bentCapital.x; });
}

std::optional<std::size_t> Claims::bestAt(const Vec3& place) const
{
    const Vec3 bent = bend(place);
    std::optional<std::size_t> best;
    double bestCost = unlimited;
    // The seats are tried outward in x, until x alone rules out all the rest.
    const auto consider = [&](const Seat& seat) {
        const double offsetLy = std::abs(seat.bentCapital.x - bent.x);
        if (offsetLy > m_farthestBentLy || offsetLy * offsetLy * m_leastPerWeightSquared > bestCost)
            return false;
        const double cost = squaredDistance(seat.bentCapital, bent) * seat.perWeightSquared;
        if (cost < bestCost && reaches(seat.claim, place)) {
            bestCost = cost;
            best = seat.index;
        }
        return true;
    };
    auto right = std::ranges::lower_bound(m_seats, bent.x, {}, [](const Seat& seat) { return seat.bentCapital.x; });
    auto left = std::make_reverse_iterator(right);
    while (right != m_seats.end() || left != m_seats.rend()) {
        if (right != m_seats.end())
            right = consider(*right) ? right + 1 : m_seats.end();
        if (left != m_seats.rend())
            left = consider(*left) ? left + 1 : m_seats.rend();
    }
    return best;
}

/// Three smooth values from -1 to 1, with features of size 1 and finer ones on top.
Vec3 Claims::noise(Vec3 point) const
{
    point = glm::clamp(point, -1e15, 1e15);
    glm::vec3 sum(0);
    for (const float strength : {0.58F, 0.28F, 0.14F}) {
        const glm::vec<3, std::int64_t> cell(glm::floor(point));
        const glm::vec3 past(point - Vec3(cell));
        const glm::vec3 eased = past * past * (3.0F - 2.0F * past);
        const auto alongX = [&](int y, int z) {
            constexpr std::int64_t wrap = latticeSide - 1;
            const auto* line = &m_lattice[(((cell.z + z) & wrap) * latticeSide + ((cell.y + y) & wrap)) * latticeSide];
            return glm::mix(line[cell.x & wrap], line[(cell.x + 1) & wrap], eased.x);
        };
        sum += strength
               * glm::mix(glm::mix(alongX(0, 0), alongX(1, 0), eased.y), glm::mix(alongX(0, 1), alongX(1, 1), eased.y),
                          eased.z);
        // Each octave is turned against the last, so that the lattice's axes do not show.
        point = Vec3(1.76 * point.x - 1.32 * point.y, 1.32 * point.x + 1.76 * point.y, 2.2 * point.z) + 5.3;
    }
    return sum;
}

Vec3 Claims::bend(const Vec3& place) const
{
    const Vec3 point = place * (1.9 / m_spacingLy);
    const Vec3 offset = noise(point) + noise(point / sweepScale + 7.7) * (0.7 * sweepScale);
    // Heights stay as they are: in a thin disc, bent ones would only add to every distance.
    return place + offset * Vec3(1, 1, 0) * (maxBend * m_roughness * m_spacingLy);
}

bool Claims::reaches(const Claim& claim, const Vec3& place) const
{
    if (!claim.reachLy)
        return true;
    const double spare = 1 - glm::distance(claim.capital, place) / *claim.reachLy;
    const double fraying = maxFraying * m_roughness;
    if (spare < 0 || spare >= fraying)
        return spare >= 0;
    return spare >= fraying * std::clamp(0.4 + noise(place * (2 / *claim.reachLy)).z, 0.0, 1.0);
}

} // namespace starwright
