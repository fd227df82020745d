#include "render/StreakPainter.h"

#include "core/Parallel.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr int bandCount = 8;

/// Some rows of a picture, which one thread paints.
class StreakBand {
public:
    StreakBand(QRgb* pixels, glm::ivec2 begin, glm::ivec2 end)
        : m_pixels(pixels)
        , m_begin(begin)
        , m_end(end)
    {
    }

    /// A bright core in a soft halo.
    void addSpot(glm::vec2 center, float radiusPx, const Light& light) const
    {
        const glm::ivec2 begin = held(center - radiusPx + 0.5F);
        const glm::ivec2 end = held(center + radiusPx + 0.5F);
        for (int y = begin.y; y < end.y; ++y) {
            for (int x = begin.x; x < end.x; ++x) {
                const glm::vec2 aside = (glm::vec2(x, y) + 0.5F - center) / radiusPx;
                if (const float squared = glm::dot(aside, aside); squared < 1)
                    add({x, y}, light * ((1 - squared) * (1 - squared) / (1 + 1.5F * radiusPx * squared)));
            }
        }
    }

    /// A soft line, whose light rises from `fromShare` of it at `from` to all of it at `to`.
    void addLine(glm::vec2 from, glm::vec2 to, float radiusPx, const Light& light, float fromShare) const
    {
        const glm::vec2 run = to - from;
        const int along = std::abs(run.x) > std::abs(run.y) ? 0 : 1;
        const int across = 1 - along;
        const glm::ivec2 low = held(glm::min(from, to) - radiusPx);
        const glm::ivec2 high = held(glm::max(from, to) + radiusPx + 1.0F);
        if (std::abs(run[along]) < 0.5F || low.y == high.y)
            return;
        const float halfWidth = radiusPx * glm::length(run) / std::abs(run[along]);
        const int end = held(glm::max(from, to) + 0.5F)[along];
        glm::ivec2 pixel = held(glm::min(from, to) + 0.5F);
        for (; pixel[along] < end; ++pixel[along]) {
            const float done = (float(pixel[along]) + 0.5F - from[along]) / run[along];
            const float middle = from[across] + run[across] * done;
            const Light faded = light * (fromShare + (1 - fromShare) * done * done);
            const int stop = held(glm::vec2(middle + halfWidth + 0.5F))[across];
            for (pixel[across] = held(glm::vec2(middle - halfWidth + 0.5F))[across]; pixel[across] < stop;
                 ++pixel[across]) {
                const float aside = (float(pixel[across]) + 0.5F - middle) / halfWidth;
                add(pixel, faded * ((1 - aside * aside) * (1 - aside * aside)));
            }
        }
    }

private:
    glm::ivec2 held(glm::vec2 point) const { return glm::clamp(point, glm::vec2(m_begin), glm::vec2(m_end)); }

    void add(glm::ivec2 at, const Light& light) const
    {
        QRgb& pixel = m_pixels[std::ptrdiff_t{at.y} * m_end.x + at.x];
        const auto sum = [](int level, float more) { return std::min(level + int(more * 255), 255); };
        pixel = qRgb(sum(qRed(pixel), light.red), sum(qGreen(pixel), light.green), sum(qBlue(pixel), light.blue));
    }

    QRgb* m_pixels;
    glm::ivec2 m_begin;
    glm::ivec2 m_end;
};

} // namespace

void paintStreaks(QImage& picture, std::span<const Streak> streaks, double scale)
{
    auto* pixels = reinterpret_cast<QRgb*>(picture.bits());
    parallelFor(bandCount, [&](std::size_t index) {
        const auto rowOf = [&](std::size_t part) { return picture.height() * int(part) / bandCount; };
        const StreakBand band(pixels, {0, rowOf(index)}, {picture.width(), rowOf(index + 1)});
        for (const Streak& streak : streaks) {
            // A star's line is as wide as its core, not its halo.
            const float linePx = float(scale) * (streak.isMote ? streak.radiusPx : 0.8F + 0.2F * streak.radiusPx);
            const Light lineLight = streak.light * (1 / std::max(streak.light.blue / 1.5F, 1.0F));
            band.addLine(streak.tail * scale, streak.last * scale, linePx, lineLight, 0);
            band.addLine(streak.last * scale, streak.head * scale, linePx, lineLight, 1);
            if (!streak.isMote)
                band.addSpot(streak.head * scale, streak.radiusPx * float(scale), streak.light);
        }
    });
}

} // namespace starwright
