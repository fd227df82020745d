#include "editor/map/MapCanvas.h"

#include "render/OpenGl.h"

#include <QOpenGLContext>
#include <QScopedValueRollback>

namespace starwright {

MapCanvas::MapCanvas(QWidget* parent)
    : QOpenGLWidget(parent)
{
    setFormat(mapSurfaceFormat());
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(100);
    connect(&m_restTimer, &QTimer::timeout, this, &MapCanvas::paintEveryStar);
}

MapCanvas::~MapCanvas()
{
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

void MapCanvas::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &MapCanvas::releaseRenderer);
    if (Result<std::unique_ptr<MapRenderer>> renderer = MapRenderer::create())
        m_renderer = std::move(renderer).value();
    else
        Q_EMIT failed(renderer.error().message());
}

/// Qt paints from within a resize. That can be in the middle of a signal of the document, when a slot shows or hides a
/// widget, and what is drawn may then still hold the rows of the galaxy before. So the frame waits for the event loop.
void MapCanvas::resizeEvent(QResizeEvent* event)
{
    const QScopedValueRollback resizing(m_isResizing, true);
    QOpenGLWidget::resizeEvent(event);
    update();
}

void MapCanvas::paintGL()
{
    if (!m_renderer || m_isResizing)
        return;
    const Camera camera(viewpoint(), sizePx());
    const Canvas canvas = Canvas::whole(camera, devicePixelRatioF());
    const bool isNewView = scene() != m_drawnScene || canvas != m_drawnCanvas;
    if (isNewView) {
        m_worker.abandon();
        m_drawnScene = scene();
        m_drawnCanvas = canvas;
        m_hasEveryStar = m_renderer->paintStarsQuickly(*m_drawnScene, Canvas::whole(camera, 1)) && canvas.scale == 1;
        if (m_hasEveryStar)
            m_restTimer.stop();
        else
            m_restTimer.start();
    }
    m_renderer->drawFrame(defaultFramebufferObject(), canvas, overlays(*m_drawnScene, camera, isNewView));
}

void MapCanvas::paintEveryStar()
{
    m_worker.start([this, drawn = m_drawnScene, canvas = *m_drawnCanvas](Progress& progress) {
        const auto light = attempt([&] {
            auto picture = std::make_shared<LightPicture>();
            picture->paint(*drawn, canvas, SIZE_MAX, progress);
            return picture;
        });
        return [this, light] {
            if (!light)
                return;
            makeCurrent();
            m_renderer->setStars(*light.value());
            doneCurrent();
            m_hasEveryStar = true;
            update();
        };
    });
}

void MapCanvas::releaseRenderer()
{
    m_restTimer.stop();
    m_worker.abandon();
    m_drawnCanvas.reset();
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

} // namespace starwright
