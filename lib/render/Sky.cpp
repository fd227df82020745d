#include "render/Sky.h"

#include "core/Parallel.h"
#include "render/NewImage.h"
#include "render/SkyHaze.h"
#include "render/SkyStars.h"
#include "render/Tone.h"

namespace starwright {
namespace {

/// The light of a tile fits the processor's cache.
constexpr int tileSidePx = 256;
constexpr float saturation = 1.25F;

/// Draws one tile of a face into that face's `pixels`.
void drawTile(const SkyStars& stars, const SkyHaze& haze, const SkyView& view, std::size_t face, QRect tile,
              QRgb* pixels)
{
    const float step = 2.0F / float(view.facePx);
    const FaceSamples samples{
        (glm::vec2(tile.x(), tile.y()) + 0.5F) * step - 1.0F, step, {tile.width(), tile.height()}};
    const std::vector<Light> starLight = stars.paint(view.axes * cubeFace(face), samples);
    const auto width = std::size_t(tile.width());
    std::vector<Light> hazeLight(width);
    for (int y = 0; y < tile.height(); ++y) {
        const QPoint first = tile.topLeft() + QPoint(0, y);
        haze.readRow(face, samples.first + glm::vec2(0, float(y) * step), step, hazeLight);
        toneRow(hazeLight, std::span(starLight).subspan(y * width, width), saturation, first,
                {pixels + std::ptrdiff_t{first.y()} * view.facePx + first.x(), width});
    }
}

} // namespace

Result<CubeMap> drawSky(const Galaxy& galaxy, const StarField& field, const SkyView& view, Progress& progress)
{
    if (view.facePx < SkyView::minFacePx || view.facePx > SkyView::maxFacePx)
        return Error(Tr::tr("A face of the sky must be from %1 to %2 pixels wide.")
                         .arg(SkyView::minFacePx)
                         .arg(SkyView::maxFacePx));
    return attempt([&] {
        CubeMap cube;
        std::array<QRgb*, 6> pixels{};
        for (std::size_t face = 0; face < cube.size(); ++face) {
            cube[face] = newImage({view.facePx, view.facePx});
            pixels[face] = reinterpret_cast<QRgb*>(cube[face].bits());
        }
        std::vector<QRect> tiles;
        for (int y = 0; y < view.facePx; y += tileSidePx) {
            for (int x = 0; x < view.facePx; x += tileSidePx)
                tiles.push_back(QRect(x, y, tileSidePx, tileSidePx) & cube[0].rect());
        }

        progress.begin(Tr::tr("Drawing the sky"), std::ssize(cube) * std::ssize(tiles));
        const SkyHaze haze(field, view, progress);
        const SkyStars stars(galaxy, field, view, haze.dustDistanceLy(), progress);
        parallelFor(cube.size() * tiles.size(), [&](std::size_t task) {
            const std::size_t face = task / tiles.size();
            drawTile(stars, haze, view, face, tiles[task % tiles.size()], pixels[face]);
            progress.advance();
        });
        return cube;
    });
}

} // namespace starwright
