#include "render/SkyStars.h"

#include "core/Random.h"
#include "render/StarDisc.h"
#include "view/stars/Luminosity.h"

#include <functional>

namespace starwright {
namespace {

/// The star of this rank, which on Earth is of magnitude 4.6, is drawn with `referenceEnergy`.
constexpr std::size_t referenceRank = 1000;
constexpr float referenceEnergy = 1.1F;
/// A star never passes this, however near it is.
constexpr float mostEnergy = 250;
/// The size of face for which those energies hold.
constexpr float referenceFacePx = 1024;
/// The radius of a star that is too faint for a StarDisc: the least at which its light does not depend on the pixels.
constexpr float pointRadiusPx = 1.25F;
constexpr std::size_t backgroundCount = 24'000;

float radiusPxOf(float energy, float scale)
{
    return energy > StarDisc::leastEnergy ? StarDisc(energy, scale).radiusPx : pointRadiusPx;
}

} // namespace

SkyStars::SkyStars(const Galaxy& galaxy, const StarField& field, const SkyView& view, double dustDistanceLy,
                   Progress& progress)
    : m_galaxy(galaxy)
    , m_view(view)
    , m_dustDistanceLy(dustDistanceLy)
    , m_changed(galaxy, field.changedRows() & galaxy.stars(), progress)
    , m_brightness(referenceEnergy * float(std::exp2(view.exposureStops)))
{
    addCells(field.cloud(), &field.changedRows());
    addCells(m_changed, nullptr);

    // In a small galaxy a star of higher rank stands in, and is drawn somewhat brighter.
    const auto rank = std::clamp<std::size_t>(galaxy.starCount() / 6, 5, referenceRank);
    if (const std::vector<double> fluxes = brightestFluxes(rank); !fluxes.empty())
        m_perFlux = std::cbrt(double(referenceRank) / double(fluxes.size())) / fluxes.front();
    // A larger face is the same picture in more pixels. In a smaller one that would lose the faint stars.
    const float scale = float(view.facePx) / referenceFacePx;
    m_gain = scale * std::max(scale, 1.0F);
    if (view.hasBackground)
        addBackground();
}

void SkyStars::addBackground()
{
    // A handful of stars is a diagram rather than a galaxy, and would be lost among the specks.
    const auto stars = double(m_galaxy.starCount());
    const double gain = m_brightness * m_gain * stars / (stars + 200);
    Random random(0);
    m_background.resize(backgroundCount);
    for (Speck& speck : m_background) {
        const double height = random.uniform(-1, 1);
        const double angle = random.uniform(0, 2 * std::numbers::pi);
        speck.direction = Vec3(Vec2(std::cos(angle), std::sin(angle)) * std::sqrt(1 - height * height), height);
        const double energy = gain * 0.02 / std::pow(random.uniform(0.01, 1), 0.6);
        speck.light = StarLook::of(random.uniform(4000, 10'000), 0).color() * float(energy);
        speck.light.dust = speck.light.green;
    }
}

void SkyStars::addCells(const StarCloud& cloud, const StarSet* outdated)
{
    for (const CloudCell& cell : cloud.cells()) {
        const Vec3 offset = cell.corner + cell.halfSize() - m_view.eye;
        const double radiusLy = glm::length(cell.halfSize()) + cell.errorLy;
        const double nearestLy = std::max(glm::length(offset) - radiusLy, 0.0);
        const double mostFlux = luminosityOf(cell.stars[0].look) / (nearestLy * nearestLy + 1e-100);
        m_cells.push_back({&cell, outdated, offset, radiusLy, nearestLy, mostFlux});
    }
}

template <class Visit>
void SkyStars::forEachStar(const SeenCell& seen, Visit visit) const
{
    const CloudCell& cell = *seen.cell;
    // Packed places will do if they are right to a tenth of a pixel.
    const bool isNear = seen.nearestLy <= cell.errorLy * 10 * m_view.facePx;
    const Vec3 corner = cell.corner - m_view.eye;
    for (const CloudStar& star : cell.stars) {
        if (seen.outdated && seen.outdated->contains(star.row))
            continue;
        const Vec3 offset = isNear ? m_galaxy.position(star.row) - m_view.eye
                                   : corner + Vec3(star.steps[0], star.steps[1], star.steps[2]) * cell.stepLy;
        if (const double squaredLy = glm::dot(offset, offset); squaredLy > 1e-60)
            visit(star, offset, squaredLy);
    }
}

std::vector<double> SkyStars::brightestFluxes(std::size_t count) const
{
    std::vector<double> heap;
    for (const SeenCell& seen : m_cells) {
        if (heap.size() == count && seen.mostFlux < heap.front())
            continue;
        forEachStar(seen, [&](const CloudStar& star, const Vec3&, double squaredLy) {
            const double flux = luminosityOf(star.look) / squaredLy;
            if (heap.size() == count) {
                if (flux <= heap.front())
                    return;
                std::ranges::pop_heap(heap, std::greater());
                heap.pop_back();
            }
            heap.push_back(flux);
            std::ranges::push_heap(heap, std::greater());
        });
    }
    return heap;
}

float SkyStars::energyOf(double flux) const
{
    // Stars brighter than the reference gain in contrast, which makes constellations. Fainter ones fade far more
    // slowly than they should, so that the dwarfs nearby fill the sky and the far stars give the band its grain.
    const auto relative = float(std::min(flux * m_perFlux, 1e12));
    const float energy = m_brightness * std::sqrt(std::sqrt(relative)) * (relative + 0.6F) / 1.6F;
    return m_gain * energy * mostEnergy / (energy + mostEnergy);
}

std::vector<Light> SkyStars::paint(const glm::dmat3& faceAxes, const FaceSamples& samples) const
{
    std::vector<Light> texels(std::size_t(samples.count.x) * samples.count.y);
    const float scale = float(m_view.facePx) / referenceFacePx;
    const float pxPerSquaredSine = 1 / (samples.step * samples.step);
    const auto reachOf = [&](float radiusPx) { return std::min(radiusPx * samples.step, FaceSamples::maxReach); };

    // The four planes through the eye that bound the samples, with their normals pointing in.
    const Vec2 low(samples.first);
    const Vec2 high = low + Vec2(samples.count - 1) * double(samples.step);
    std::array<Vec3, 4> sides{{{1, 0, -low.x}, {0, 1, -low.y}, {-1, 0, high.x}, {0, -1, high.y}}};
    for (Vec3& side : sides)
        side = faceAxes * glm::normalize(side);
    const auto isOutside = [&](const Vec3& offset, double marginLy) {
        return std::ranges::any_of(sides, [&](const Vec3& side) { return glm::dot(side, offset) < -marginLy; });
    };

    const auto addPoint = [&](const glm::vec3& center, const Light& light) {
        constexpr float perArea = 1 / (pointRadiusPx * pointRadiusPx);
        const Light peak = light * (3 * perArea / std::numbers::pi_v<float>);
        samples.forEachNear(center, reachOf(pointRadiusPx), [&](std::size_t index, float squaredSine) {
            const float falloff = std::max(1 - squaredSine * pxPerSquaredSine * perArea, 0.0F);
            texels[index] += peak * (falloff * falloff);
        });
    };

    for (const Speck& speck : m_background) {
        if (!isOutside(speck.direction, reachOf(pointRadiusPx)))
            addPoint(speck.direction * faceAxes, speck.light);
    }
    for (const SeenCell& seen : m_cells) {
        const double mostReach = reachOf(radiusPxOf(energyOf(seen.mostFlux), scale));
        if (isOutside(seen.offset, seen.radiusLy + mostReach * (seen.nearestLy + 2 * seen.radiusLy)))
            continue;
        forEachStar(seen, [&](const CloudStar& star, const Vec3& offset, double squaredLy) {
            const double distanceLy = std::sqrt(squaredLy);
            if (isOutside(offset, mostReach * distanceLy) || m_view.leftOut.contains(star.row))
                return;
            const glm::vec3 center = offset * faceAxes * (1 / distanceLy);
            const float energy = energyOf(luminosityOf(star.look) / squaredLy);
            Light color = star.look.color();
            color.dust = color.green * float(squaredLy / (squaredLy + m_dustDistanceLy * m_dustDistanceLy));
            if (energy > StarDisc::leastEnergy) {
                const StarDisc disc(energy, scale);
                samples.forEachNear(center, reachOf(disc.radiusPx), [&](std::size_t index, float squaredSine) {
                    texels[index] += color * (disc.peak * disc.shareAt(squaredSine * pxPerSquaredSine));
                });
            } else {
                addPoint(center, color * energy);
            }
        });
    }
    return texels;
}

} // namespace starwright
