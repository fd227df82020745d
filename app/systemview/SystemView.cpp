#include "systemview/SystemView.h"

#include "systemview/SceneWindow.h"

#include <QLabel>
#include <QStackedLayout>

namespace starwright {

using namespace std::chrono_literals;

SystemView::SystemView(QWidget* parent)
    : QWidget(parent)
    , m_pages(new QStackedLayout(this))
    , m_message(new QLabel)
{
    m_message->setTextFormat(Qt::PlainText);
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setWordWrap(true);
    m_message->setMargin(16);
    m_message->setAutoFillBackground(true);
    m_message->setPalette(QPalette(QColor(0x8d99b0), {}, {}, {}, {}, {}, {}, {}, QColor(systemMapBackground)));
    m_pages->addWidget(m_message);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    m_ticker.setInterval(16ms);
    connect(&m_ticker, &QTimer::timeout, this, &SystemView::tick);
}

void SystemView::setScene(SystemScene scene)
{
    if (m_scene == scene)
        return;
    m_scene = std::move(scene);
    if (!m_window) {
        if (const Result<Done> support = SceneRenderer::checkSupport(); !support) {
            m_message->setText(support.error().message());
            return;
        }
        createWindow();
    }
    m_window->setScene(*m_scene);
    m_pages->setCurrentWidget(m_container);
}

void SystemView::clear(const QString& message)
{
    setPlaying(false);
    m_scene.reset();
    m_message->setText(message);
    m_pages->setCurrentWidget(m_message);
}

void SystemView::rewind()
{
    setDay(0);
    if (m_window)
        m_window->showAll();
}

void SystemView::setSky(const std::array<QImage, 6>& faces)
{
    m_sky = faces;
}

void SystemView::setSelectedBody(std::optional<BodyId> body)
{
    m_selected = body;
}

void SystemView::focusOn(std::optional<BodyId> body)
{
    if (m_window && !body)
        m_window->showAll();
}

void SystemView::setDirection(double /*yawDeg*/, double /*pitchDeg*/) { }

void SystemView::flyIn()
{
    focusOn({});
}

void SystemView::setScale(Scale scale)
{
    m_scale = scale;
}

void SystemView::setEditable(bool isEditable)
{
    m_isEditable = isEditable;
}

void SystemView::setPlaying(bool isPlaying)
{
    if (isPlaying == m_ticker.isActive() || !m_scene)
        return;
    if (isPlaying) {
        m_sinceTick.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
    Q_EMIT playingChanged(isPlaying);
}

void SystemView::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

void SystemView::createWindow()
{
    QFont labelFont = font();
    labelFont.setPixelSize(11);
    labelFont.setWeight(QFont::Medium);
    m_window = new SceneWindow(labelFont);
    m_window->setDay(m_day);
    connect(m_window, &SceneWindow::pictureDrawn, this, &SystemView::pictureDrawn);
    m_container = createWindowContainer(m_window);
    m_container->setFocusPolicy(Qt::NoFocus);
    m_pages->addWidget(m_container);
}

void SystemView::setDay(double day)
{
    m_day = day;
    if (m_window)
        m_window->setDay(day);
    Q_EMIT dayChanged(day);
}

void SystemView::tick()
{
    setDay(m_day + double(m_sinceTick.restart()) / 1000 * m_speed * daysPerSecond(m_scene->system));
}

} // namespace starwright
