#include "render/LanePainter.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr Light laneLight{0.055F, 0.105F, 0.125F};
constexpr Light wormholeLight{0.62F, 0.34F, 1.0F};
constexpr float dashPx = 6;
constexpr float dashPeriodPx = 10;

/// Steps along the line's longer axis, and at each step shades the pixels across it by their distance from it.
/// It writes only from `low` up to `high`.
void paintLine(LightBuffer& buffer, const LaneLine& line, float scale, glm::ivec2 low, glm::ivec2 high)
{
    const glm::vec2 way = line.toPx - line.fromPx;
    const int along = std::abs(way.x) >= std::abs(way.y) ? 0 : 1;
    const int across = 1 - along;
    if (std::abs(way[along]) < 0.01F)
        return;
    const float slope = way[across] / way[along];
    const float pxPerStep = std::sqrt(1 + slope * slope);
    const float radius = 0.5F + 0.5F * scale * pxPerStep;
    const glm::vec2 start(line.fromPx[along] - 0.5F, line.fromPx[across] - 0.5F); // From the first pixel's centre.

    float first = std::max(std::min(start.x, start.x + way[along]), float(low[along]));
    float last = std::min(std::max(start.x, start.x + way[along]), float(high[along] - 1));
    if (std::abs(slope) > 1e-3F) {
        const float enter = start.x + (float(low[across]) - radius - start.y) / slope;
        const float leave = start.x + (float(high[across]) + radius - start.y) / slope;
        first = std::max(first, std::min(enter, leave));
        last = std::min(last, std::max(enter, leave));
    }

    const Light light = (line.isWormhole ? wormholeLight : laneLight) * line.strength;
    const std::array<std::ptrdiff_t, 2> strides{1, buffer.width};
    for (int step = int(std::ceil(first)); float(step) <= last; ++step) {
        const float gone = float(step) - start.x;
        if (line.isDashed && std::fmod(std::abs(gone) * pxPerStep / scale, dashPeriodPx) > dashPx)
            continue;
        const float middle = start.y + gone * slope;
        Light* texels = buffer.texels.data() + step * strides[along];
        const int end = std::min(int(middle + radius + 1), high[across]);
        for (int side = std::max(int(middle - radius + 1), low[across]); side < end; ++side) {
            const Light shade = light * std::min(radius - std::abs(float(side) - middle), 1.0F);
            Light& texel = texels[side * strides[across]];
            texel = {std::max(texel.red, shade.red), std::max(texel.green, shade.green),
                     std::max(texel.blue, shade.blue), std::max(texel.dust, shade.dust)};
        }
    }
}

} // namespace

LanePainter::LanePainter(const MapScene& scene, const Canvas& canvas, std::size_t budget)
    : m_scale(float(canvas.scale))
{
    const SeenLanes seen = SeenLanes::of(scene, canvas.camera, budget);
    m_hasEveryLane = seen.isComplete;
    m_lines = linesOf(seen.lanes);
    const glm::vec2 cornerPx(canvas.tile.x(), canvas.tile.y());
    for (LaneLine& line : m_lines) {
        line.fromPx = line.fromPx * m_scale - cornerPx;
        line.toPx = line.toPx * m_scale - cornerPx;
    }
}

void LanePainter::paintRows(LightBuffer& buffer, int top, int bottom) const
{
    const float reachPx = 1 + m_scale;
    for (const LaneLine& line : m_lines) {
        if (std::max(line.fromPx.y, line.toPx.y) + reachPx > float(top)
            && std::min(line.fromPx.y, line.toPx.y) - reachPx < float(bottom))
            paintLine(buffer, line, m_scale, {0, top}, {buffer.width, bottom});
    }
}

} // namespace starwright
