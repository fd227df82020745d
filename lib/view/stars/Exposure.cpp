#include "view/stars/Exposure.h"

#include <cmath>

namespace starwright {
namespace {

/// Flux and stars in a pixel.
using Density = Vec2;

/// The geometric mean over the view, weighted by light, so that empty sky does not count.
Density meter(const StarCloud& cloud, const Camera& camera)
{
    constexpr int side = 20;
    std::array<std::array<Density, side + 2>, side + 2> zones{};
    const Vec2 zonePx = camera.sizePx() / double(side - 1);
    const double zoneArea = zonePx.x * zonePx.y;
    const double starsPerPuff = double(cloud.size()) / double(std::max<std::size_t>(cloud.glow().size(), 1));
    for (const Puff& puff : cloud.glow()) {
        const std::optional<ScreenPoint> point = camera.project(puff.position);
        const Vec2 place = point ? *point / zonePx + 1.0 : Vec2(-1);
        if (place.x <= 0 || place.y <= 0 || place.x >= side + 1 || place.y >= side + 1)
            continue;
        // A puff that is larger than a zone counts only with its light per pixel.
        const double depthSquared = std::pow(camera.depth(puff.position), 2);
        const double radiusPx = puff.radiusLy * camera.pxPerLy();
        const Density density = Density(puff.light.mean(), starsPerPuff * depthSquared)
                                / (zoneArea * depthSquared + 3 * radiusPx * radiusPx);
        const glm::ivec2 zone(place);
        const Vec2 past = place - Vec2(zone);
        zones[zone.y][zone.x] += density * ((1 - past.x) * (1 - past.y));
        zones[zone.y][zone.x + 1] += density * (past.x * (1 - past.y));
        zones[zone.y + 1][zone.x] += density * ((1 - past.x) * past.y);
        zones[zone.y + 1][zone.x + 1] += density * (past.x * past.y);
    }
    double weights = 0;
    Density logs(0);
    for (int y = 1; y <= side; ++y) {
        for (int x = 1; x <= side; ++x) {
            if (const Density density = zones[y][x]; density.x > 0) {
                weights += density.x;
                logs += density.x * Density(std::log(density.x), std::log(density.y));
            }
        }
    }
    return weights > 0 ? Density(std::exp(logs.x / weights), std::exp(logs.y / weights)) : Density(0, 1);
}

} // namespace

Exposure Exposure::automatic(const StarCloud& cloud, const Camera& camera)
{
    const Density density = meter(cloud, camera);

    // Stars that merge are exposed as a bright surface. The further apart they are, the darker the sky between them.
    constexpr double surfaceBrightness = 0.31;
    const double brightness = surfaceBrightness / (1 + 0.54 * std::pow(density.y, -0.6) / (1 + density.y));

    // With few stars in view, a sun at the target gets a set size instead. It grows once the view is a few stars wide.
    constexpr double loneSunEnergy = 18;
    // The spacing of a handful of stars means little.
    const double closeness =
        1 + std::min(std::pow(10 * cloud.spacingLy() / camera.viewpoint().spanLy, 2), double(cloud.size()));
    return {.gain = 1 / (density.x / brightness + 1 / (loneSunEnergy * closeness)),
            .glowShare = 0.1 + 0.9 * density.y / (density.y + 0.12),
            .graininess = 1 / (1 + density.y / 10)};
}

} // namespace starwright
