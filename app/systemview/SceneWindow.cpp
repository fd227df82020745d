#include "systemview/SceneWindow.h"

#include "systemview/StageControls.h"

#include <QCursor>

namespace starwright {

SceneWindow::SceneWindow(SystemStage& stage, StageControls& controls, const QFont& labelFont)
    : m_stage(stage)
    , m_controls(controls)
    , m_labelFont(labelFont)
{
    setSurfaceType(OpenGLSurface);
    setFormat(SceneRenderer::surfaceFormat());
    // Keys and shortcuts stay with the widgets round it.
    setFlag(Qt::WindowDoesNotAcceptFocus);
    connect(&stage, &SystemStage::changed, this, &QWindow::requestUpdate);
}

void SceneWindow::setSky(const std::array<QImage, 6>& faces)
{
    m_newSky = faces;
    requestUpdate();
}

bool SceneWindow::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::UpdateRequest && isExposed()) {
        draw();
    } else if (type == QEvent::Expose || type == QEvent::Resize) {
        m_stage.moveRig().resize(Vec2(width(), height()));
        if (!isExposed())
            m_glideClock.invalidate();
    } else if (event->isPointerEvent() || type == QEvent::Leave) {
        m_controls.handle(*event);
        if (cursor().shape() != m_controls.cursor())
            setCursor(m_controls.cursor());
        return true;
    }
    return QWindow::event(event);
}

void SceneWindow::draw()
{
    if (!m_renderer) {
        m_renderer.emplace(*this);
        return requestUpdate();
    }
    if (const auto sky = std::exchange(m_newSky, {}))
        m_renderer->setSky(*sky);
    const double seconds = m_glideClock.isValid() ? double(m_glideClock.restart()) / 1000 : 0;
    const bool isWhole = m_renderer->draw(m_stage.nextPicture(seconds, m_labelFont), m_labelFont);

    if (m_stage.rig().isGliding()) {
        if (!m_glideClock.isValid())
            m_glideClock.start();
        requestUpdate();
    } else {
        m_glideClock.invalidate();
    }
    if (isWhole)
        Q_EMIT pictureDrawn();
    else
        requestUpdate();
}

} // namespace starwright
