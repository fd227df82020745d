#include "ops/shaping/Scatter.h"

#include "core/Parallel.h"
#include "generate/Birth.h"
#include "generate/Purpose.h"
#include "model/NewIds.h"
#include "model/SpectralType.h"
#include "ops/Draft.h"
#include "spatial/Neighborhoods.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// The deviation of the stars from the brush's middle, in radii. The ring then cuts off only a faint fringe.
constexpr double deviationShare = 0.42;

/// What the stars round one point of the plane are like.
struct Surroundings {
    double middleLy = 0;    ///< Their median height.
    double deviationLy = 0; ///< Of their heights.
    Population population = Population::Young;
};

Surroundings surroundingsOf(const Galaxy& galaxy, const Stroke& stroke, Vec2 point)
{
    std::vector<Neighbor> stars = nearestInPlane(galaxy, point, 160);
    if (stars.empty())
        return {stroke.heightLy, stroke.radiusLy};
    std::ranges::sort(stars, {}, [](const Neighbor& star) { return star.position.z; });
    const auto quartile = [&](std::size_t index) { return stars[stars.size() * index / 4].position.z; };
    const auto hot = std::ranges::count_if(stars, [&](const Neighbor& star) {
        return classOf(galaxy.table().text(Field::Spectral, star.row)) <= StarClass::A;
    });
    constexpr double deviationsBetweenQuartiles = 1.35;
    return {quartile(2), (quartile(3) - quartile(1)) / deviationsBetweenQuartiles,
            populationWith(double(hot) / double(stars.size()))};
}

/// A wide brush fills the thickness of the disc. A narrow one makes a ball, as near to its own plane as the disc
/// allows.
double drawHeight(const Stroke& stroke, const Surroundings& around, Random& random)
{
    const double deviationLy = std::min(around.deviationLy, stroke.radiusLy * deviationShare);
    const double offsetLy = random.bell() * deviationLy;
    if (!stroke.reachesAllHeights)
        return stroke.heightLy + std::fmod(offsetLy, stroke.radiusLy);
    const double leewayLy = 2 * (around.deviationLy - deviationLy);
    return std::clamp(stroke.heightLy, around.middleLy - leewayLy, around.middleLy + leewayLy) + offsetLy;
}

Vec2 inUnitDisc(Random& random)
{
    Vec2 point;
    do
        point = Vec2{random.bell(), random.bell()} * deviationShare;
    while (glm::length(point) > 1);
    return point;
}

} // namespace

std::vector<Vec2> scatteredPoints(const Galaxy& galaxy, const Stroke& stroke, double perClick, std::uint64_t seed)
{
    std::vector<double> reachedLy{0};
    for (std::size_t index = 1; index < stroke.path.size(); ++index)
        reachedLy.push_back(reachedLy.back() + glm::distance(stroke.path[index - 1], stroke.path[index]));
    const double widthLy = 2 * stroke.radiusLy;
    const double wanted = std::clamp(perClick * std::max(reachedLy.back() / widthLy, 1.0), 1.0, 2.0 * maxStars);
    const std::int64_t count = std::llround(wanted);
    checkStarCount(galaxy.starCount() + count * stroke.symmetry).value();
    requireMemoryForNewStars(count * stroke.symmetry);

    // The stars' count keeps a second stroke with the same seed off the stars of the first.
    Random random = randomFor(seed, std::uint64_t(galaxy.starCount()), Purpose::Brush);
    const double stepLy = std::min(reachedLy.back(), widthLy) / perClick;
    std::vector<Vec2> points(count);
    std::size_t next = 0;
    for (std::int64_t index = 0; index < count; ++index) {
        const double alongLy = std::min((double(index) + 0.5) * stepLy, reachedLy.back());
        while (reachedLy[next] < alongLy)
            ++next;
        Vec2 middle = stroke.path[next];
        if (next > 0)
            middle -= glm::normalize(middle - stroke.path[next - 1]) * (reachedLy[next] - alongLy);
        points[index] = middle + inUnitDisc(random) * stroke.radiusLy;
    }
    return points;
}

StarTable scatteredStars(const Galaxy& galaxy, const Stroke& stroke, double perClick, std::uint64_t seed)
{
    const std::vector<Vec2> points = scatteredPoints(galaxy, stroke, perClick, seed);
    // Each look at the surroundings reads every star, so a long stroke takes only a few.
    std::vector<Surroundings> stretches(std::size_t(std::clamp(double(points.size()) / perClick, 1.0, 16.0)));
    parallelFor(stretches.size(), [&](std::size_t stretch) {
        const std::size_t middle = points.size() * (2 * stretch + 1) / (2 * stretches.size());
        stretches[stretch] = surroundingsOf(galaxy, stroke, points[middle]);
    });

    Random random = randomFor(seed, std::uint64_t(galaxy.starCount()), Purpose::Kind);
    std::vector<Birth> births;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Surroundings& around = stretches[index * stretches.size() / points.size()];
        const Vec3 position(points[index], drawHeight(stroke, around, random));
        births.push_back({tidied(position), drawStarKind(around.population, random)});
    }
    const StarTable first = starsBornAs(births, usualStationShare(galaxy), seed);
    StarTable stars = first;
    for (int copy = 1; copy < stroke.symmetry; ++copy) {
        StarTable turned = first;
        auto& xs = turned.typed<double>(Field::X) = {};
        auto& ys = turned.typed<double>(Field::Y) = {};
        for (const Birth& birth : births) {
            const Vec3 position = tidied({stroke.turned(galaxy, birth.position, copy), 0});
            xs.append(position.x);
            ys.append(position.y);
        }
        stars.append(turned);
    }
    return stars;
}

} // namespace starwright
