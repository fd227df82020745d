#pragma once

#include "document/Worker.h"
#include "render/MapRenderer.h"

#include <QOpenGLWidget>
#include <QTimer>

namespace starwright {

/// Shows a scene from a viewpoint, both of which a subclass supplies.
///
/// A frame holds as many stars as there is time for. Once nothing has changed for a moment, a worker adds up the light
/// of every star at the screen's full resolution, and that picture takes over. Then the widget is idle.
class MapCanvas : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit MapCanvas(QWidget* parent = nullptr);
    ~MapCanvas() override;

    /// Whether the picture on screen has every star.
    bool isAtRest() const { return m_hasEveryStar; }

Q_SIGNALS:
    /// The graphics driver cannot draw the map.
    void failed(const QString& message);

protected:
    virtual std::shared_ptr<const MapScene> scene() const = 0;
    virtual Viewpoint viewpoint() const = 0;
    /// Called for each frame. `isNewView` is false when the scene and the camera are those of the frame before.
    virtual std::vector<Overlay> overlays(const MapScene& scene, const Camera& camera, bool isNewView) = 0;

    Vec2 sizePx() const { return {width(), height()}; }
    void initializeGL() override;
    void resizeEvent(QResizeEvent* event) override;
    void paintGL() override;

private:
    void paintEveryStar();
    void releaseRenderer();

    std::unique_ptr<MapRenderer> m_renderer;
    std::shared_ptr<const MapScene> m_drawnScene;
    std::optional<Canvas> m_drawnCanvas;
    bool m_hasEveryStar = false;
    bool m_isResizing = false;
    QTimer m_restTimer;
    Worker m_worker;
};

} // namespace starwright
