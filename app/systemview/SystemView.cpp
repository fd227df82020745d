#include "systemview/SystemView.h"

#include "systemview/SceneWindow.h"
#include "systemview/StageControls.h"
#include "systemview/SystemStage.h"

#include <QKeyEvent>
#include <QLabel>
#include <QStackedLayout>

namespace starwright {

using namespace std::chrono_literals;

SystemView::SystemView(QWidget* parent)
    : QWidget(parent)
    , m_stage(new SystemStage(this))
    , m_controls(new StageControls(*m_stage, this))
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
    setAccessibleName(tr("View of the system"));
    setFocusPolicy(Qt::StrongFocus);

    connect(m_controls, &StageControls::pressed, this, [this] {
        activateWindow();
        setFocus(Qt::MouseFocusReason);
    });
    connect(m_controls, &StageControls::bodyClicked, this, &SystemView::bodyClicked);
    connect(m_controls, &StageControls::bodyHovered, this, &SystemView::bodyHovered);
    connect(m_controls, &StageControls::contextMenuWanted, this, &SystemView::contextMenuWanted);
    connect(m_controls, &StageControls::orbitDragged, this, &SystemView::orbitDragged);
    connect(m_controls, &StageControls::zoomedOut, this, &SystemView::zoomedOut);
    m_ticker.setInterval(16ms);
    connect(&m_ticker, &QTimer::timeout, this, &SystemView::tick);
}

SystemView::~SystemView()
{
    // The window goes before the stage and the controls that it uses.
    delete m_container;
}

const SystemScene* SystemView::scene() const
{
    return m_hasScene ? &m_stage->scene() : nullptr;
}

void SystemView::setScene(SystemScene scene)
{
    if (std::exchange(m_hasScene, true) && m_stage->scene() == scene)
        return;
    m_stage->setScene(std::move(scene));
    if (!m_window) {
        if (const Result<Done> support = SceneRenderer::checkSupport(); !support) {
            m_message->setText(support.error().message());
            return;
        }
        createWindow();
    }
    m_pages->setCurrentWidget(m_container);
}

void SystemView::clear(const QString& message)
{
    setPlaying(false);
    m_hasScene = false;
    m_message->setText(message);
    m_pages->setCurrentWidget(m_message);
}

void SystemView::rewind()
{
    setDay(0);
    m_stage->focusOn({}, CameraRig::Pace::AtOnce);
}

void SystemView::setSky(const std::array<QImage, 6>& faces)
{
    if (m_window)
        m_window->setSky(faces);
    else
        m_sky = faces;
}

std::optional<BodyId> SystemView::selectedBody() const
{
    return m_stage->selected();
}

void SystemView::setSelectedBody(std::optional<BodyId> body)
{
    m_stage->setSelected(body);
}

void SystemView::focusOn(std::optional<BodyId> body)
{
    m_stage->focusOn(body, CameraRig::Pace::Travel);
}

void SystemView::setDirection(double yawDeg, double pitchDeg)
{
    m_stage->moveRig().setDirection(yawDeg, pitchDeg);
}

void SystemView::flyIn(bool glides)
{
    m_stage->moveRig().flyIn(glides ? CameraRig::Pace::Arrival : CameraRig::Pace::AtOnce);
}

Viewpoint SystemView::viewpoint() const
{
    return m_stage->staging().camera().viewpoint();
}

SystemScale SystemView::scale() const
{
    return m_stage->scale();
}

void SystemView::setScale(Scale scale)
{
    m_stage->setScale(scale);
}

void SystemView::setEditable(bool isEditable)
{
    m_stage->setEditable(isEditable);
}

void SystemView::setPlaying(bool isPlaying)
{
    if (isPlaying == m_ticker.isActive() || !m_hasScene)
        return;
    if (isPlaying) {
        m_sinceTick.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
    Q_EMIT playingChanged(isPlaying);
}

bool SystemView::event(QEvent* event)
{
    // The window's shortcuts for F and Home are the galaxy map's.
    if (event->type() == QEvent::ShortcutOverride && m_hasScene
        && m_controls->usesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void SystemView::keyPressEvent(QKeyEvent* event)
{
    if (m_hasScene && m_controls->usesKey(*event))
        m_controls->pressKey(*event);
    else
        QWidget::keyPressEvent(event);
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
    m_window = new SceneWindow(*m_stage, *m_controls, labelFont);
    m_window->setSky(std::exchange(m_sky, {}));
    connect(m_window, &SceneWindow::pictureDrawn, this, &SystemView::pictureDrawn);
    m_container = createWindowContainer(m_window);
    m_container->setFocusPolicy(Qt::NoFocus);
    m_pages->addWidget(m_container);
}

double SystemView::day() const
{
    return m_stage->day();
}

void SystemView::setDay(double day)
{
    m_stage->setDay(day);
    Q_EMIT dayChanged(day);
}

void SystemView::tick()
{
    setDay(day() + double(m_sinceTick.restart()) / 1000 * m_speed * daysPerSecond(m_stage->scene().system));
}

} // namespace starwright
