#include "render/SkyHaze.h"

#include "core/Parallel.h"
#include "render/HazePainter.h"
#include "view/Sampling.h"

#include <glm/gtc/noise.hpp>

#include <bit>

namespace starwright {
namespace {

constexpr int mostCellsAcross = 512;
/// A spot is painted on the coarsest level on which it reaches over this many cells.
constexpr float leastReachCells = 3;

/// A puff as it is seen.
struct Spot {
    Vec3 direction;
    float reach; ///< The sine of its angular radius.
    Light peak;
};

/// How the puffs of one kind are drawn.
struct Brush {
    double spread;    ///< The reach of a spot, in radii of its puff.
    double fadeReach; ///< Spots fade as they grow past this: by then the eye is among the stars that they stand for.
    double gain;
};

void addSpots(std::vector<Spot>& spots, std::span<const Puff> puffs, const Brush& brush, const Vec3& eye,
              double typicalLy, double leastReach)
{
    for (const Puff& puff : puffs) {
        const Vec3 offset = puff.position - eye;
        const double distanceLy = glm::length(offset);
        if (distanceLy <= puff.radiusLy || puff.radiusLy == 0)
            continue;
        const double trueReach = brush.spread * puff.radiusLy / distanceLy;
        const double reach = std::clamp<double>(trueReach, leastReach, FaceSamples::maxReach);
        const double size = trueReach / brush.fadeReach;
        const double gain = brush.gain / (1 + size * size * size * size);
        const double farness = std::pow(distanceLy / typicalLy, 2);
        Light peak = puff.light * float(gain / (farness * reach * reach));
        // Far dust has most of the light in front of it.
        peak.dust = puff.light.dust
                    * float(gain * std::pow(std::min(trueReach / reach, 1.0), 2) / (1 + std::pow(farness * 1.5, 2)));
        spots.push_back({offset / distanceLy, float(reach), peak});
    }
}

/// Dims any spot that has more than a small share of all the light: a cluster nearby would be a blot.
void levelOut(std::span<Spot> spots)
{
    const auto fluxOf = [](const Spot& spot) { return spot.peak.mean() * spot.reach * spot.reach; };
    float mostFlux = 0;
    for (const Spot& spot : spots)
        mostFlux += fluxOf(spot) / 1500;
    for (Spot& spot : spots) {
        if (fluxOf(spot) > mostFlux)
            spot.peak = spot.peak * (mostFlux / fluxOf(spot));
    }
}

/// A factor round 1 that frays the dust in this direction, which from within the galaxy is seen too closely for its
/// puffs alone.
float raggedness(const glm::vec3& direction)
{
    // Clouds are drawn out along the disc.
    const glm::vec3 place = direction * glm::vec3(9, 9, 16);
    return std::exp(
        (0.9F * glm::simplex(place) + 0.8F * glm::simplex(place * 2.7F) + 0.6F * glm::simplex(place * 6.5F)));
}

/// Adds `coarse` to `fine`, which has a texel between each two of its own.
void addEnlarged(LightBuffer& fine, LightBuffer& coarse)
{
    for (int y = 0; y < fine.height; ++y) {
        const Light* upper = coarse.row(y / 2);
        const Light* lower = coarse.row((y + 1) / 2);
        Light* out = fine.row(y);
        for (int x = 0; x < fine.width; ++x)
            out[x] += (upper[x / 2] + upper[(x + 1) / 2] + lower[x / 2] + lower[(x + 1) / 2]) * 0.25F;
    }
}

LightBuffer paintFace(std::span<const Spot> spots, const glm::dmat3& axes, int cellsAcross)
{
    std::vector<LightBuffer> levels(std::bit_width(unsigned(cellsAcross)));
    for (std::size_t level = 0; level < levels.size(); ++level)
        levels[level].resize((cellsAcross >> level) + 1, (cellsAcross >> level) + 1);
    for (const Spot& spot : spots) {
        const auto coarseness = unsigned(spot.reach * float(cellsAcross) / (2 * leastReachCells));
        LightBuffer& level = levels[std::bit_width(coarseness / 2)];
        const FaceSamples samples{glm::vec2(-1), 2 / float(level.width - 1), glm::ivec2(level.width)};
        const float perArea = 1 / (spot.reach * spot.reach);
        samples.forEachNear(spot.direction * axes, spot.reach, [&](std::size_t index, float squaredSine) {
            const float falloff = std::max(1 - squaredSine * perArea, 0.0F);
            level.texels[index] += spot.peak * (falloff * falloff * falloff);
        });
    }
    for (std::size_t level = levels.size() - 1; level > 0; --level)
        addEnlarged(levels[level - 1], levels[level]);
    return std::move(levels.front());
}

} // namespace

SkyHaze::SkyHaze(const StarField& field, const SkyView& view, Progress& progress)
{
    const int cellsAcross = std::clamp(int(std::bit_floor(unsigned(view.facePx))) / 2, 64, mostCellsAcross);
    const std::span<const Puff> glow = field.cloud().glow();
    const auto distanceTo = [&](const Puff& puff) { return glm::distance(puff.position, view.eye) + puff.radiusLy; };
    const double typicalLy = glow.empty() ? 1 : quantile(glow, 0.5, distanceTo);
    m_dustDistanceLy = 0.4 * typicalLy;

    std::vector<Spot> spots;
    const double leastReach = 3.0 / cellsAcross;
    addSpots(spots, glow, {4, 0.3, 1}, view.eye, typicalLy, leastReach);
    levelOut(spots);
    addSpots(spots, field.gas().nebulae, {3, 0.12, 0.35}, view.eye, typicalLy, leastReach);
    addSpots(spots, field.gas().dust, {1.6, 0.15, 1.1}, view.eye, typicalLy, leastReach);
    parallelFor(m_faces.size(), [&](std::size_t face) {
        progress.advance(0);
        m_faces[face] = paintFace(spots, view.axes * cubeFace(face), cellsAcross);
    });

    // A few stars are all seen one by one, and leave nothing to merge into a glow or for dust to hide.
    const auto stars = float(field.cloud().size());
    const float hazeShare = stars * stars / (stars * stars + 5e8F);
    const float gain = meter() * hazeShare * float(std::exp2(view.exposureStops));
    parallelFor(m_faces.size(), [&](std::size_t face) {
        const glm::mat3 axes = view.axes * cubeFace(face);
        for (int y = 0; y <= cellsAcross; ++y) {
            for (int x = 0; x <= cellsAcross; ++x) {
                Light& texel = m_faces[face].row(y)[x];
                float depth = texel.dust * hazeShare;
                if (depth > 0.01F)
                    depth *= raggedness(
                        axes * glm::normalize(glm::vec3(2 * x - cellsAcross, 2 * y - cellsAcross, cellsAcross)));
                texel = texel * gain;
                texel.dust = shareStoppedBy(depth);
            }
        }
    });
}

float SkyHaze::meter() const
{
    std::vector<Light> zones;
    for (const LightBuffer& face : m_faces) {
        const int stride = face.width / 32;
        for (int y = 0; y < face.height; y += stride) {
            for (int x = 0; x < face.width; x += stride)
                zones.push_back(face.texels[std::size_t(y) * face.width + x]);
        }
    }
    // The most light for the emptier half of the sky, for the band, and for the brightest place.
    const double excess = quantile(zones, 0.5, &Light::mean) / 0.025 + quantile(zones, 0.95, &Light::mean) / 0.14
                          + quantile(zones, 1, &Light::mean) / 4;
    return excess > 1e-20 ? float(1 / excess) : 0;
}

void SkyHaze::readRow(std::size_t face, glm::vec2 first, float step, std::span<Light> row) const
{
    const LightBuffer& buffer = m_faces[face];
    const float cellsPerUnit = float(buffer.width - 1) / 2;
    const float down = (first.y + 1) * cellsPerUnit;
    const float lowerShare = down - std::floor(down);
    const Light* upper = buffer.texels.data() + std::ptrdiff_t(down) * buffer.width;
    const Light* lower = upper + buffer.width;
    for (int x = 0; x < std::ssize(row); ++x) {
        const float across = (first.x + float(x) * step + 1) * cellsPerUnit;
        const int left = int(across);
        const float rightShare = across - float(left);
        row[x] = (upper[left] * (1 - rightShare) + upper[left + 1] * rightShare) * (1 - lowerShare)
                 + (lower[left] * (1 - rightShare) + lower[left + 1] * rightShare) * lowerShare;
    }
}

} // namespace starwright
