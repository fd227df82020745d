#pragma once

#include "editor/map/MapCanvas.h"
#include "generate/Recipe.h"
#include "view/overlays/Lettering.h"

namespace starwright {

/// A picture of the galaxy that a recipe gives, made on a worker. Dragging turns it.
class GalaxyPreview : public MapCanvas {
    Q_OBJECT

public:
    /// A larger galaxy is shown by its first so many stars, which have the same shape.
    static constexpr double maxStars = 200'000;

    using MapCanvas::MapCanvas;

    void setRecipe(const Recipe& recipe);
    /// The galaxy that is shown.
    const Galaxy& galaxy() const { return m_scene->galaxy(); }

protected:
    std::shared_ptr<const MapScene> scene() const override { return m_scene; }
    Viewpoint viewpoint() const override;
    std::vector<Overlay> overlays(const MapScene& scene, const Camera& camera, bool isNewView) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void generateNext();

    std::shared_ptr<const MapScene> m_scene = std::make_shared<MapScene>();
    std::optional<Recipe> m_next; ///< Waits for the worker, so that pictures keep coming while a slider is dragged.
    Viewpoint m_direction{.pitchDeg = 58, .lensDeg = 20};
    QPointF m_lastCursor;
    Lettering m_lettering;
    Worker m_generator;
};

} // namespace starwright
