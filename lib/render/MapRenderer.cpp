#include "render/MapRenderer.h"

#include "render/OverlayRenderer.h"
#include "render/ToneMapper.h"

#include <QElapsedTimer>

namespace starwright {

struct MapRenderer::Passes {
    ToneMapper stars;
    OverlayRenderer overlays;
};

Result<std::unique_ptr<MapRenderer>> MapRenderer::create()
{
    return attempt([] { return std::unique_ptr<MapRenderer>(new MapRenderer); });
}

MapRenderer::MapRenderer()
    : m_passes(std::make_unique<Passes>())
{
}

MapRenderer::~MapRenderer() = default;

bool MapRenderer::paintStarsQuickly(const MapScene& scene, const Canvas& canvas)
{
    QElapsedTimer timer;
    timer.start();
    Progress progress;
    m_light.paint(scene, canvas, m_budget.stars(), progress);
    m_budget.record(m_light.drawnStars, double(timer.nsecsElapsed()) / 1e6);
    setStars(m_light);
    return m_light.hasEveryStar;
}

void MapRenderer::setStars(const LightPicture& light)
{
    m_passes->stars.develop(light);
    if (light.paintedCanvas)
        m_passes->overlays.draw(light.borders, *light.paintedCanvas);
}

void MapRenderer::drawFrame(unsigned framebuffer, const Canvas& canvas, std::span<const Overlay> overlays)
{
    m_passes->stars.copyTo(framebuffer, canvas.tile.size());
    m_passes->overlays.draw(overlays, canvas);
}

} // namespace starwright
