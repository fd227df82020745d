#include "view/ChangePictures.h"

#include "spatial/Bulk.h"
#include "view/Sampling.h"
#include "view/overlays/MapColors.h"

#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

glm::vec3 channelsOf(QRgb color)
{
    return glm::vec3(qRed(color), qGreen(color), qBlue(color)) / 255.0F;
}

/// Gathers the colours of stars, pixel by pixel.
class Plate {
public:
    Plate(const Box& frame, QSize sizePx)
        : m_sizePx(sizePx)
        , m_center(frame.center())
        , m_pxPerLy(0.9 / std::max({frame.size().x / sizePx.width(), frame.size().y / sizePx.height(), 1e-3}))
        , m_sums(std::size_t(sizePx.width()) * sizePx.height(), glm::vec4(0))
    {
    }

    /// Adds a square of light.
    void add(Vec2 place, QRgb color, float weight, int sidePx)
    {
        const Vec2 corner = (place - m_center) * Vec2(m_pxPerLy, -m_pxPerLy)
                            + Vec2(m_sizePx.width() - sidePx + 1, m_sizePx.height() - sidePx + 1) / 2.0;
        if (corner.x < 0 || corner.y < 0 || corner.x > m_sizePx.width() - sidePx
            || corner.y > m_sizePx.height() - sidePx)
            return;
        for (int y = int(corner.y); y < int(corner.y) + sidePx; ++y) {
            for (int x = int(corner.x); x < int(corner.x) + sidePx; ++x)
                m_sums[std::size_t(y) * m_sizePx.width() + x] += glm::vec4(channelsOf(color), 1) * weight;
        }
    }

    QImage developed() const
    {
        QImage image(m_sizePx, QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const glm::vec4& sum = m_sums[std::size_t(y) * image.width() + x];
                const glm::vec3 hue = glm::vec3(sum) / std::max(sum.w, 1e-9F);
                const glm::ivec3 color(glm::mix(channelsOf(mapColors::space), hue, sum.w / (sum.w + 1)) * 255.0F);
                image.setPixel(x, y, qRgb(color.x, color.y, color.z));
            }
        }
        return image;
    }

private:
    QSize m_sizePx;
    Vec2 m_center;
    double m_pxPerLy;
    std::vector<glm::vec4> m_sums; ///< Of weighted colours, with the weights last.
};

/// The box round `stars`, but for any far clumps, beside which the rest would be a speck.
Box frameOf(const Galaxy& galaxy, const StarSet& stars)
{
    const std::vector<Vec3> sample = samplePositions(galaxy, stars);
    Box frame;
    if (sample.empty()) {
        frame.include(Vec3(0));
        return frame;
    }
    const Bulk bulk(sample);
    stars.forEach([&](Row row) {
        if (!bulk.isBeyondGap(galaxy.position(row)))
            frame.include(galaxy.position(row));
    });
    return frame;
}

} // namespace

ChangePictures ChangePictures::of(const Galaxy& galaxy, const StarSet& scope, const StarSet& kept,
                                  const ChangeSet& changes, QSize sizePx)
{
    const Box frame = frameOf(galaxy, scope);
    // A few stars are drawn large, and a crowd so that its thinner parts are not yet at full brightness.
    const auto pixelsPerStar = [&](const StarSet& stars) {
        return float(sizePx.width() * sizePx.height()) / float(std::max<std::int64_t>(stars.count(), 1));
    };
    const int sidePx = std::clamp(int(std::sqrt(pixelsPerStar(scope)) / 5), 1, 3);
    const float weight = std::min(0.25F * pixelsPerStar(scope), 5.0F);
    const bool areFewKept = pixelsPerStar(kept) > 200;

    StarSet going;
    for (const StarId id : changes.removed)
        going.insert(galaxy.rowOf(id).value_or(0));
    Plate before(frame, sizePx);
    (galaxy.stars() - scope).forEach([&](Row row) {
        before.add(galaxy.position(row), mapColors::grid, weight / 16, 1);
    });
    (scope - going - kept).forEach([&](Row row) { before.add(galaxy.position(row), mapColors::text, weight, sidePx); });
    (kept - going).forEach([&](Row row) {
        before.add(galaxy.position(row), keptColor, areFewKept ? 1000 : weight, areFewKept ? 3 : sidePx);
    });

    Plate after = before;
    going.forEach([&](Row row) { before.add(galaxy.position(row), goingColor, weight, sidePx); });
    for (Row row = 0; row < changes.added.size(); ++row)
        after.add(changes.added.position(row), comingColor, weight, sidePx);
    return {before.developed(), after.developed()};
}

} // namespace starwright
