#include "systemview/SceneWindow.h"

#include "systemview/BodyTips.h"

#include <QMouseEvent>
#include <QTextDocument>
#include <QToolTip>

#include <cmath>

namespace starwright {

SceneWindow::SceneWindow(const QFont& labelFont)
    : m_labelFont(labelFont)
{
    setSurfaceType(OpenGLSurface);
    setFormat(SceneRenderer::surfaceFormat());
    // Keys and shortcuts stay with the widgets round it.
    setFlag(Qt::WindowDoesNotAcceptFocus);
}

void SceneWindow::setScene(const SystemScene& scene)
{
    m_scene = scene;
    m_orrery = Orrery(scene.system);
    m_labels.reset();
    requestUpdate();
}

void SceneWindow::setDay(double day)
{
    m_day = day;
    requestUpdate();
}

void SceneWindow::showAll()
{
    m_camera.showAll();
    requestUpdate();
}

bool SceneWindow::event(QEvent* event)
{
    if (event->type() == QEvent::UpdateRequest && isExposed())
        draw();
    if (event->type() == QEvent::Leave)
        QToolTip::hideText();
    return QWindow::event(event);
}

void SceneWindow::exposeEvent(QExposeEvent* /*event*/)
{
    requestUpdate();
}

void SceneWindow::resizeEvent(QResizeEvent* /*event*/)
{
    requestUpdate();
}

void SceneWindow::mousePressEvent(QMouseEvent* event)
{
    m_lastCursor = event->position();
}

void SceneWindow::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton) {
        showTip(*event);
        return;
    }
    m_camera.orbit(event->position() - std::exchange(m_lastCursor, event->position()));
    requestUpdate();
}

void SceneWindow::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    showAll();
}

void SceneWindow::wheelEvent(QWheelEvent* event)
{
    const float notches = float(event->angleDelta().y()) / float(QWheelEvent::DefaultDeltasPerStep);
    m_camera.zoom(std::pow(1.25F, notches), event->position());
    requestUpdate();
}

void SceneWindow::showTip(const QMouseEvent& event)
{
    const Body* body = m_labels ? bodyAt(event.position(), m_scene.system, m_orrery, m_camera) : nullptr;
    // A tooltip guesses whether its text is HTML, so a name is safe only once it has been escaped.
    QToolTip::showText(event.globalPosition().toPoint(),
                       body ? Qt::convertFromPlainText(describeBody(m_scene.system, *body)) : QString());
}

void SceneWindow::draw()
{
    if (!m_renderer)
        m_renderer.emplace(*this);
    if (!m_labels || m_labels->image().devicePixelRatio() != devicePixelRatio()) {
        m_labels.emplace(m_scene.system, m_labelFont, devicePixelRatio());
        m_renderer->setLabelImage(m_labels->image());
    }
    m_orrery.setDay(m_day);
    m_camera.frame(m_orrery.reach(), size());
    m_renderer->draw(m_scene, m_orrery, *m_labels, m_camera, m_day / daysPerSecond(m_scene.system));
    Q_EMIT pictureDrawn();
}

} // namespace starwright
