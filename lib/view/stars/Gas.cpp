#include "view/stars/Gas.h"

#include "core/Parallel.h"
#include "view/Sampling.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr std::size_t maxTracers = 4000;
constexpr std::size_t maxThreads = 800;
constexpr int puffsPerThread = 48;
constexpr std::size_t maxNebulae = 260;
/// The share of young stars from which a galaxy has all the gas that we draw.
constexpr double richShare = 0.02;

struct Tracer {
    std::uint64_t lot; ///< From the star's id, so the same stars are chosen after an edit or a reload.
    Vec3 position;
};

struct Tracers {
    std::vector<Tracer> chosen; ///< In the order of their lots.
    double share;               ///< Of all stars, those that qualified.
};

/// Up to `count` of the stars that are at least as hot and as bright as `least`.
Tracers findTracers(const Galaxy& galaxy, const StarCloud& cloud, StarLook least, std::size_t count)
{
    std::vector<std::pair<std::uint64_t, Row>> lots;
    for (const CloudCell& cell : cloud.cells()) {
        for (const CloudStar& star : cell.stars) {
            if (star.look.temperature >= least.temperature && star.look.brightness >= least.brightness)
                lots.emplace_back(Random::mix(std::uint64_t(galaxy.id(star.row))), star.row);
        }
    }
    Tracers tracers{{}, double(lots.size()) / double(std::max<std::size_t>(cloud.size(), 1))};
    const auto end = lots.begin() + std::ptrdiff_t(std::min(count, lots.size()));
    std::ranges::partial_sort(lots, end);
    std::for_each(lots.begin(), end,
                  [&](auto lot) { tracers.chosen.push_back({lot.first, galaxy.position(lot.second)}); });
    return tracers;
}

/// The shape of the tracers round one point.
struct Ridge {
    Vec3 center{0};
    Vec3 along{0};
    double elongation = 0; ///< 0 for a ball or a sheet, 1 for a line.
    double weight = 0;     ///< About the number of tracers.
    glm::dmat3 covariance{0};
};

Ridge ridgeNear(const Vec3& point, const std::vector<Tracer>& tracers, double reachLy)
{
    Ridge ridge;
    for (const Tracer& tracer : tracers) {
        const Vec3 offset = (tracer.position - point) / reachLy;
        if (const double weight = 1 - glm::dot(offset, offset); weight > 0) {
            ridge.weight += weight;
            ridge.center += offset * weight;
            ridge.covariance += glm::outerProduct(offset, offset * weight);
        }
    }
    ridge.weight += 1e-9;
    const Vec3 mean = ridge.center / ridge.weight;
    ridge.center = point + mean * reachLy;
    ridge.covariance = ridge.covariance / ridge.weight - glm::outerProduct(mean, mean) + glm::dmat3(1e-9);

    ridge.along = {0.8, 0.5, 0.3};
    for (int step = 0; step < 12; ++step) // Power iteration finds the longest axis.
        ridge.along = glm::normalize(ridge.covariance * ridge.along);
    const double total = ridge.covariance[0][0] + ridge.covariance[1][1] + ridge.covariance[2][2];
    ridge.elongation = std::max(0.0, 2 * glm::dot(ridge.along, ridge.covariance * ridge.along) / total - 1);
    return ridge;
}

/// A wandering thread of dust that starts near `seed` and runs with the ridge, on its inner side as in real arms.
void spinThread(std::span<Puff> puffs, const Tracer& seed, const Ridge& ridge, const Vec3& galaxyCenter,
                double extentLy, double richness)
{
    Random random(seed.lot);
    // Shaped like the ridge itself, so the dust of a flat galaxy stays flat.
    const glm::dmat3 spread = ridge.covariance / glm::length(ridge.covariance * ridge.along);
    const auto wobble = [&] {
        const Vec3 step{random.bell(), random.bell(), random.bell()};
        return spread * step + Vec3(step.x, step.y, 0) * 0.5;
    };
    // Where the ridge is unclear, the thread goes round the centre, as the rotation of a disc would draw it out.
    const Vec3 toCenter = galaxyCenter - ridge.center;
    Vec3 round = glm::normalize(Vec3(-toCenter.y, toCenter.x, 0) + Vec3(1e-9 * extentLy, 0, 0));
    round *= std::copysign(1.0, glm::dot(round, ridge.along));
    const double clarity = std::min(1.0, 2.5 * ridge.elongation) * std::abs(glm::dot(round, ridge.along));
    const Vec3 along = glm::normalize(glm::mix(round, ridge.along, clarity));

    const double stepLy = extentLy * random.uniform(0.003, 0.008);
    const double widthLy = extentLy * random.uniform(0.004, 0.008);
    const Vec3 bend = toCenter * (stepLy / (glm::dot(toCenter, toCenter) + stepLy * extentLy));
    const double depth =
        richness * (0.3 + 1.0 * clarity) * ridge.weight / (ridge.weight + 25) * random.uniform(0.3, 1.0);

    Vec3 middle =
        glm::mix(seed.position, ridge.center, random.uniform(0.3, 1.1)) + toCenter * random.uniform(0.01, 0.09);
    middle.z = std::lerp(middle.z, ridge.center.z, 0.8);
    const std::size_t halfCount = puffs.size() / 2;
    for (const double way : {-1.0, 1.0}) {
        Vec3 position = middle;
        Vec3 heading = glm::normalize(along * way + wobble() * 0.15);
        for (std::size_t step = 0; step < halfCount; ++step) {
            heading = glm::normalize(heading + wobble() * 0.13 + bend);
            position += heading * stepLy;
            // Small dense puffs within large thin ones, fraying toward the ends.
            const double out = double(step) / double(halfCount);
            const double size = std::exp(random.uniform(-0.4, 1.5));
            puffs[(way < 0 ? 0 : halfCount) + step] = {
                position + wobble() * (widthLy * (0.3 + 0.35 * size + 0.8 * out)),
                widthLy * size,
                {.dust = float(depth * (1 - out * out) * random.uniform(0.4, 1.6) / std::pow(size, 1.5))}};
        }
    }
}

} // namespace

Gas Gas::infer(const Galaxy& galaxy, const StarCloud& cloud)
{
    const Tracers young = findTracers(galaxy, cloud, StarLook::of(7400, 3.5), maxTracers);
    if (young.chosen.size() < 100)
        return {};
    Vec3 center;
    for (int axis = 0; axis < 3; ++axis)
        center[axis] = quantile(young.chosen, 0.5, [&](const Tracer& star) { return star.position[axis]; });
    Gas gas{.dust = {}, .nebulae = {}, .extentLy = quantile(young.chosen, 0.5, [&](const Tracer& star) {
                                           return glm::distance(star.position, center);
                                       })};
    if (gas.extentLy == 0)
        return gas;

    // Gas settles into a disc, so a ball of stars gets little of it.
    const double heightLy =
        quantile(young.chosen, 0.5, [&](const Tracer& star) { return std::abs(star.position.z - center.z); });
    const double richness =
        std::min(1.0, young.share / richShare) * std::clamp(1.5 - 4.5 * heightLy / gas.extentLy, 0.1, 1.0);

    const std::size_t threads = std::min(maxThreads, young.chosen.size() / 2);
    gas.dust.resize(threads * puffsPerThread);
    parallelFor(threads, [&](std::size_t thread) {
        const Tracer& seed = young.chosen[thread];
        spinThread(std::span(gas.dust).subspan(thread * puffsPerThread, puffsPerThread), seed,
                   ridgeNear(seed.position, young.chosen, 0.26 * gas.extentLy), center, gas.extentLy, richness);
    });

    float glow = 0;
    for (const Puff& puff : cloud.glow())
        glow += puff.light.mean();
    for (const Tracer& star : findTracers(galaxy, cloud, StarLook::of(19000, -1), maxNebulae).chosen) {
        constexpr Light hydrogen{1.0F, 0.24F, 0.38F};
        const Ridge knot = ridgeNear(star.position, young.chosen, 0.03 * gas.extentLy);
        Random random(star.lot);
        const double radiusLy = gas.extentLy * random.uniform(0.003, 0.009);
        const auto flux = float(glow * richness * 2.0e-5 * std::min(knot.weight + 0.15, 4.0) * random.exponential());
        for (int part = 0; part < 5; ++part) {
            const Vec3 offset{random.bell(), random.bell(), random.bell() / 3};
            gas.nebulae.push_back(
                {star.position + offset * radiusLy, radiusLy * random.uniform(0.5, 1.6), hydrogen * flux});
        }
    }
    return gas;
}

} // namespace starwright
