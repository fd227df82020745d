#include "editor/generating/GalaxyPreview.h"

#include "generate/Generator.h"
#include "view/Moves.h"
#include "view/overlays/ScaleBar.h"

#include <QMouseEvent>

namespace starwright {

void GalaxyPreview::setRecipe(const Recipe& recipe)
{
    m_next = recipe;
    m_next->stars = std::min(recipe.stars, maxStars);
    if (!m_generator.isBusy())
        generateNext();
}

void GalaxyPreview::generateNext()
{
    m_generator.start([this, recipe = *std::exchange(m_next, std::nullopt)](Progress& progress) {
        const Result<MapScene> made = attempt([&] {
            return MapScene::of(generateGalaxy(recipe, progress).value(), MapStyle(), std::nullopt, progress).value();
        });
        return [this, made] {
            if (made)
                m_scene = std::make_shared<MapScene>(made.value());
            update();
            if (m_next)
                generateNext();
        };
    });
}

Viewpoint GalaxyPreview::viewpoint() const
{
    return framing(Camera(m_direction, sizePx()), galaxy(), galaxy().stars());
}

std::vector<Overlay> GalaxyPreview::overlays(const MapScene& scene, const Camera& camera, bool /*isNewView*/)
{
    OverlayFrame frame{scene, camera, m_lettering, LabelSpace(camera.sizePx())};
    if (scene.galaxy().starCount() > 0)
        addScaleBar(frame);
    return frame.above;
}

void GalaxyPreview::mousePressEvent(QMouseEvent* event)
{
    m_lastCursor = event->position();
}

void GalaxyPreview::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF dragPx = event->position() - std::exchange(m_lastCursor, event->position());
    m_direction = orbited(m_direction, {dragPx.x(), dragPx.y()});
    update();
}

} // namespace starwright
