#include "render/LightPicture.h"

#include "core/Parallel.h"
#include "render/HazePainter.h"
#include "render/LanePainter.h"
#include "render/StarPainter.h"
#include "view/overlays/PoliticalOverlays.h"
#include "view/stars/Exposure.h"

#include <algorithm>
#include <cmath>

namespace starwright {

Canvas Canvas::whole(const Camera& camera, double scale)
{
    const Vec2 sizePx = glm::round(camera.sizePx() * scale);
    return {camera, scale, QRect(0, 0, int(sizePx.x), int(sizePx.y))};
}

void LightBuffer::resize(int newWidth, int newHeight)
{
    width = newWidth;
    height = newHeight;
    texels.resize(std::size_t(width) * std::size_t(height));
}

void LightPicture::paint(const MapScene& scene, const Canvas& canvas, std::size_t budget, Progress& progress)
{
    Exposure exposure = Exposure::automatic(scene.field().cloud(), canvas.camera);
    exposure.gain *= std::exp2(scene.style().exposureStops);
    const StarPainter starPainter(scene, canvas, exposure, budget);
    const LanePainter lanePainter(scene, canvas, budget);
    saturation = scene.isColoredByData() ? 1.0F : float(1.6 - 0.4 * exposure.graininess);
    drawnStars = starPainter.starCount();
    hasEveryStar = starPainter.hasEveryStar() && lanePainter.hasEveryLane();
    borders = borderOverlays(scene, canvas.camera);
    paintedCanvas = canvas;
    stars.resize(canvas.tile.width(), canvas.tile.height());

    // Each band of rows belongs to one thread, so none has to wait for another, and it fits the processor's cache.
    const int bandRows = std::max(stars.height / 12 + 1, 32);
    parallelFor(stars.height / bandRows + 2, [&](std::size_t task) {
        if (task == 0) {
            tileInHaze = paintHaze(haze, scene, canvas, exposure);
            return;
        }
        const int top = int(task - 1) * bandRows;
        const int bottom = std::min(top + bandRows, stars.height);
        std::fill(stars.row(top), stars.row(bottom), Light());
        lanePainter.paintRows(stars, top, bottom);
        starPainter.paintRows(stars, top, bottom, progress);
    });
}

} // namespace starwright
