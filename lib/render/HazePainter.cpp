#include "render/HazePainter.h"

#include "render/WashPainter.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace starwright {
namespace {

constexpr int levelCount = 10;
/// Texels round each level, through which puffs just off the screen shine in.
constexpr int border = 2;
constexpr double maxTexelsAcross = 2048;

class Pyramid {
public:
    Pyramid(std::vector<LightBuffer>& levels, const Camera& camera, double texelsPerPx)
        : m_levels(levels)
        , m_camera(camera)
        , m_texelsPerPx(texelsPerPx)
    {
        m_levels.resize(levelCount);
        Vec2 size = camera.sizePx() * texelsPerPx;
        for (LightBuffer& level : m_levels) {
            level.resize(int(size.x) + 1 + 2 * border, int(size.y) + 1 + 2 * border);
            std::ranges::fill(level.texels, Light());
            size /= 2.0;
        }
    }

    /// Adds `puffs`, each drawn `spread` times its radius, with its light multiplied by `gain`. They fade out as they
    /// grow past `fadePx`: by then the eye is among them, and sees the stars that they stand for.
    void add(std::span<const Puff> puffs, double spread, double gain, double fadePx, float saturation = 1)
    {
        const Vec2 center = m_camera.sizePx() / 2.0 * m_texelsPerPx;
        const double texelsPerLy = m_camera.pxPerLy() * m_texelsPerPx;
        const auto fadeTexels = float(fadePx * m_texelsPerPx);
        const auto lightGain = float(gain * m_texelsPerPx * m_texelsPerPx);
        for (const Puff& puff : puffs) {
            const double depth = m_camera.depth(puff.position);
            if (depth < Camera::minDepth)
                continue;

            const double nearness = 1 / depth;
            const double scale = texelsPerLy * nearness;
            const glm::vec2 place = center + m_camera.across(puff.position - m_camera.target()) * scale;
            const auto radius = float(puff.radiusLy * spread * scale);

            const float size = radius / fadeTexels;
            const float fade = 1 / (1 + size * size * (1 + size));
            const float mean = puff.light.mean();
            Light light = (puff.light * saturation + Light{mean, mean, mean} * (1 - saturation))
                          * (lightGain * float(nearness * nearness) * fade);
            light.dust = puff.light.dust * float(gain) * radius * radius * fade;
            addBlob(place, radius, light);
        }
    }

    void collapse()
    {
        for (int level = levelCount - 1; level > 0; --level)
            addEnlarged(m_levels[level - 1], m_levels[level]);
        for (Light& texel : m_levels[0].texels) {
            if (texel.dust > 0.002F)
                texel.dust = shareStoppedBy(texel.dust);
        }
    }

private:
    void addBlob(glm::vec2 place, float radius, const Light& light)
    {
        if (!(radius < float(1 << (levelCount - 1))))
            return;
        const int level = radius < 2 ? 0 : int(std::bit_width(unsigned(radius))) - 1;
        const float perTexel = 1 / float(1 << level);
        const float coarserShare = std::max(radius * perTexel - 1, 0.0F);
        addPoint(m_levels[level], place * perTexel, light * ((1 - coarserShare) * perTexel * perTexel));
        addPoint(m_levels[level + 1], place * (perTexel / 2), light * (coarserShare * perTexel * perTexel / 4));
    }

    static void addPoint(LightBuffer& level, glm::vec2 place, const Light& light)
    {
        place += border - 0.5F;
        if (!(place.x >= 0 && place.y >= 0 && place.x < float(level.width - 1) && place.y < float(level.height - 1)))
            return;
        const glm::ivec2 texel(place);
        const glm::vec2 past = place - glm::vec2(texel);
        Light* upper = level.row(texel.y) + texel.x;
        Light* lower = upper + level.width;
        upper[0] += light * ((1 - past.x) * (1 - past.y));
        upper[1] += light * (past.x * (1 - past.y));
        lower[0] += light * ((1 - past.x) * past.y);
        lower[1] += light * (past.x * past.y);
    }

    /// Adds `coarse` to `fine`. Each fine texel takes three quarters from the coarse one that it lies in, and a
    /// quarter from the next nearest.
    static void addEnlarged(LightBuffer& fine, LightBuffer& coarse)
    {
        std::vector<Light> line(coarse.width + 1);
        for (int y = 0; y < fine.height; ++y) {
            const int nearY = (y + border) / 2;
            const Light* near = coarse.row(nearY);
            const Light* far = coarse.row(std::min(nearY + (y % 2 == 0 ? -1 : 1), coarse.height - 1));
            for (int x = 0; x < coarse.width; ++x)
                line[x] = near[x] * 0.75F + far[x] * 0.25F;
            Light* out = fine.row(y);
            for (int x = 0; x + 1 < fine.width; x += 2) {
                const Light* source = &line[(x + border) / 2];
                out[x] += source[0] * 0.75F + source[-1] * 0.25F;
                out[x + 1] += source[0] * 0.75F + source[1] * 0.25F;
            }
        }
    }

    std::vector<LightBuffer>& m_levels;
    const Camera& m_camera;
    double m_texelsPerPx;
};

} // namespace

QRectF paintHaze(std::vector<LightBuffer>& pyramid, const MapScene& scene, const Canvas& canvas, Exposure exposure)
{
    const Camera& camera = canvas.camera;
    const double texelsPerPx =
        std::min(canvas.scale / 2, maxTexelsAcross / std::max(camera.sizePx().x, camera.sizePx().y));
    Pyramid painter(pyramid, camera, texelsPerPx);

    // When stars carry data, by a filter or by their colour, the haze steps back.
    const MapStyle& style = scene.style();
    const double gain = exposure.gain * (scene.matches() || scene.isColoredByData() ? 0.08 : 1);
    const double screenPx = camera.sizePx().y;
    // A mixture of stars is nearly white, so its tint is strengthened, as in a photograph.
    if (style.shows(Layer::Glow)) {
        const float saturation = scene.isColoredByData() ? 0.0F : float(1.1 + 0.2 * exposure.glowShare);
        const double glowGain = gain * exposure.glowShare;
        painter.add(scene.field().cloud().glow(), 1.4, 0.95 * glowGain * exposure.glowShare * exposure.graininess,
                    screenPx / 40, saturation);
        painter.add(scene.field().cloud().glow(), 3.2, (0.6 + 0.2 * exposure.glowShare) * gain, screenPx / 1.5,
                    saturation);
    }
    if (style.shows(Layer::Nebulae) && !scene.isColoredByData())
        painter.add(scene.field().gas().nebulae, 1, gain * (0.6 + 0.4 * exposure.glowShare), screenPx / 6);
    if (style.shows(Layer::Dust))
        painter.add(scene.field().gas().dust, 1, 6, screenPx / 8);

    const PoliticalMap* politics = scene.parts().politics.get();
    const auto [sheet, clouds] = politics ? politics->visibilityFrom(camera) : PoliticalMap::Visibility();
    const double politicsGain = scene.matches() || scene.isColoredByData() ? 0.3 : 1;
    if (politics && clouds > 0) {
        const double pxPerLy = camera.pxPerLy();
        painter.add(politics->clouds, 1, 6 * washLight * clouds * politicsGain * pxPerLy * pxPerLy, screenPx / 2);
    }
    painter.collapse();
    if (politics && sheet > 0) {
        paintWash(pyramid.front(), ScreenPoint((0.5 - border) / texelsPerPx), 1 / texelsPerPx, *politics, camera,
                  sheet * politicsGain);
    }

    const double texelsPerTilePx = texelsPerPx / canvas.scale;
    return {QPointF(canvas.tile.topLeft()) * texelsPerTilePx + QPointF(border, border),
            QSizeF(canvas.tile.size()) * texelsPerTilePx};
}

} // namespace starwright
