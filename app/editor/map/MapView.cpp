#include "editor/map/MapView.h"

#include "editor/map/CameraControls.h"
#include "editor/shell/Workspace.h"
#include "view/Picking.h"
#include "view/overlays/StarMarks.h"
#include "view/tools/Tool.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

namespace starwright {
namespace {

ScreenPoint pointOf(const QSinglePointEvent& event)
{
    return {event.position().x(), event.position().y()};
}

void call(const HitRegion::Handler& handler, ScreenPoint cursor)
{
    if (handler)
        handler(cursor);
}

/// Offers those of `actions` that can be used now, so that a selection's menu has none that need a single star.
void offer(QList<QAction*> actions, ScreenPoint point, QWidget* map)
{
    actions.removeIf([](const QAction* action) { return !action->isEnabled(); });
    QMenu menu(map);
    menu.setToolTipsVisible(true);
    menu.addActions(actions);
    menu.exec(map->mapToGlobal(QPointF(point.x, point.y).toPoint()));
}

} // namespace

MapView::MapView(Workspace& workspace, QWidget* parent)
    : MapCanvas(parent)
    , m_workspace(workspace)
    , m_composer({.goToMarker = [&workspace] { workspace.goToMarker(); },
                  .moveTo =
                      [&workspace](Vec2 placeLy) {
                          Viewpoint view = workspace.navigator().viewpoint();
                          view.target = {placeLy, view.target.z};
                          workspace.navigator().moveTo(view);
                      }})
{
    setAccessibleName(tr("Galaxy map"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu); // The right button also pans, so the menu waits for its release.
    setMinimumSize(320, 150);

    connect(&workspace.scene(), &LiveScene::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.navigator(), &Navigator::moved, this, qOverload<>(&QWidget::update));
    connect(&workspace.scene(), &LiveScene::failed, this, &MapCanvas::failed);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        m_overlays.clear();
        m_hovered.reset();
        m_aim.forget();
        cancelGesture();
    });
    connect(&workspace.document(), &Document::changed, this, [this] { m_aim.forget(); });
    const auto interrupt = [this] {
        if (isInGesture())
            cancelGesture();
    };
    connect(&workspace.document(), &Document::changed, this, interrupt);
    connect(&workspace.document(), &Document::selectionChanged, this, interrupt);

    // The glide waits until a click cannot become a double click, whose second half would land on another star.
    m_glideTimer.setSingleShot(true);
    connect(&workspace.document(), &Document::selectionChanged, &m_glideTimer, &QTimer::stop);
    connect(&workspace.navigator(), &Navigator::historyChanged, &m_glideTimer, &QTimer::stop);
    connect(&m_glideTimer, &QTimer::timeout, this, [this] { m_workspace.centerOnSelection(); });
}

std::optional<Vec3> MapView::pointedPlace() const
{
    return m_menuPlace || !m_cursor ? m_menuPlace : placeAt(m_workspace.navigator().camera(), *m_cursor);
}

void MapView::setContextActions(QList<QAction*> forStar, QList<QAction*> forPlace)
{
    m_starActions = std::move(forStar);
    m_placeActions = std::move(forPlace);
}

void MapView::setTool(Tool* tool)
{
    if (m_tool && m_tool != tool) {
        cancelGesture();
        m_tool->leave();
    }
    m_tool = tool;
    m_glideTimer.stop();
    setCursor(tool ? Qt::CrossCursor : Qt::ArrowCursor);
    followCursor();
    update();
    Q_EMIT toolUsed();
}

bool MapView::cancelGesture()
{
    const bool wasInGesture = isInGesture();
    if (wasInGesture)
        m_press.reset();
    const bool hadWork = m_tool && m_tool->cancel();
    update();
    Q_EMIT toolUsed();
    return wasInGesture || hadWork;
}

std::shared_ptr<const MapScene> MapView::scene() const
{
    return m_workspace.scene().current();
}

Viewpoint MapView::viewpoint() const
{
    return m_workspace.navigator().viewpoint();
}

std::vector<Overlay> MapView::overlays(const MapScene& scene, const Camera& camera, bool isNewView)
{
    if (isNewView) {
        m_overlays = m_composer.compose(scene, camera);
        m_workspace.navigator().setWidestSpanLy(20 * scene.galaxy().grid().sizeLy);
        followCursor();
    }
    const auto fixed = m_overlays.end() - std::min(m_composer.fixedCount(), std::ssize(m_overlays));
    ToolFrame frame{scene.galaxy(), camera, m_composer.lettering(), {m_overlays.begin(), fixed}};
    for (const auto& annotate : m_annotators)
        annotate(frame);
    frame.overlays.insert(frame.overlays.end(), fixed, m_overlays.end());
    if (m_hovered)
        addHover(frame.overlays, scene.galaxy(), camera, m_composer.lettering(), *m_hovered);
    if (m_tool)
        m_tool->addOverlays(frame);
    return std::move(frame.overlays);
}

bool MapView::event(QEvent* event)
{
    if (event->type() != QEvent::NativeGesture)
        return MapCanvas::event(event);
    const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
    const double spanLy = m_workspace.navigator().destination().spanLy;
    const Vec3 anchor = m_aim.anchorAt(pointOf(gesture));
    applyGesture(m_workspace.navigator(), gesture, anchor);
    followZoom(spanLy, m_aim.star());
    return true;
}

void MapView::resizeEvent(QResizeEvent* event)
{
    m_workspace.navigator().setSizePx(sizePx());
    MapCanvas::resizeEvent(event);
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    Navigator& navigator = m_workspace.navigator();
    m_glideTimer.stop();
    m_aim.forget();
    if (isInGesture())
        cancelGesture();
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton) {
        event->button() == Qt::BackButton ? navigator.goBack() : navigator.goForward();
        return;
    }
    navigator.moveTo(navigator.viewpoint()); // A glide stops, so what is under the cursor stays there.
    m_cursor = pointOf(*event);
    m_modifiers = event->modifiers();
    m_press = {event->button(), pointOf(*event)};
    if (event->button() != Qt::LeftButton)
        return;
    if (const HitRegion* region = m_picker.regionAt(m_press->last)) {
        m_press->region = *region;
        call(m_press->region->press, m_press->last);
    } else if (m_tool && !m_modifiers.testFlag(Qt::AltModifier)) {
        followCursor();
        m_press->isForTool = m_tool->press(pointer());
        Q_EMIT toolUsed();
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    const ScreenPoint cursor = pointOf(*event);
    m_cursor = cursor;
    m_modifiers = event->modifiers();
    if (!m_press) {
        const HitRegion* region = m_picker.regionAt(cursor);
        setCursor(region ? Qt::PointingHandCursor : m_tool ? Qt::CrossCursor : Qt::ArrowCursor);
        setToolTip(region ? region->toolTip : QString());
        if (region)
            call(region->hover, cursor);
    } else if (m_press->region) {
        call(m_press->region->move, cursor);
    } else if (m_press->isDrag || glm::distance(cursor, m_press->last) > 4) {
        m_press->isDrag = true;
        const Vec2 dragPx = cursor - std::exchange(m_press->last, cursor);
        if (!m_press->isForTool)
            applyDrag(m_workspace.navigator(), m_press->button, m_modifiers, dragPx);
    }
    const std::optional<Row> before = m_hovered;
    followCursor();
    if (m_tool || m_hovered != before)
        update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_press || m_press->button != event->button())
        return;
    m_cursor = pointOf(*event);
    m_modifiers = event->modifiers();
    followCursor();
    const Press press = *std::exchange(m_press, std::nullopt);
    const bool isClick = !(press.isForTool && m_tool->release(pointer())) && !press.isDrag;
    if (press.region)
        call(press.region->release, pointOf(*event));
    else if (isClick && press.button == Qt::LeftButton)
        click(*event);
    else if (isClick && press.button == Qt::RightButton)
        showContextMenu(pointOf(*event));
    followCursor();
    update();
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_glideTimer.stop();
    const bool isOnStar = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && !m_tool
                          && !m_picker.regionAt(pointOf(*event)) && m_workspace.document().selectedStar();
    if (!isOnStar) {
        mousePressEvent(event);
        return;
    }
    m_press.reset();
    Q_EMIT starEntered();
}

void MapView::wheelEvent(QWheelEvent* event)
{
    m_glideTimer.stop();
    const double spanLy = m_workspace.navigator().destination().spanLy;
    const Vec3 anchor = m_aim.anchorAt(pointOf(*event));
    applyWheel(m_workspace.navigator(), *event, anchor);
    followZoom(spanLy, m_aim.star());
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    followModifiers(*event);
    const ScreenPoint center = sizePx() / 2.0;
    const Viewpoint before = m_workspace.navigator().destination();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_workspace.document().select(m_picker.starAt(center, center.y));
        m_workspace.centerOnSelection();
    } else if (event->key() == Qt::Key_Menu || event->keyCombination() == (Qt::SHIFT | Qt::Key_F10)) {
        m_workspace.document().selection().stars.isEmpty() ? showContextMenu(center)
                                                           : offer(m_starActions, center, this);
    } else if (applyKey(m_workspace.navigator(), *event)) {
        m_glideTimer.stop();
        m_aim.forget();
        followZoom(before.spanLy, m_picker.starExactlyAt(before.target));
    } else {
        MapCanvas::keyPressEvent(event);
    }
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    followModifiers(*event);
    MapCanvas::keyReleaseEvent(event);
}

void MapView::hideEvent(QHideEvent* event)
{
    m_glideTimer.stop();
    leaveEvent(event);
}

void MapView::leaveEvent(QEvent* /*event*/)
{
    if (isInGesture())
        return;
    m_cursor.reset();
    followCursor();
    update();
}

Pointer MapView::pointer() const
{
    return {m_workspace.galaxy(), m_workspace.navigator().camera(), m_cursor.value_or(ScreenPoint(0)), m_modifiers,
            m_hovered};
}

void MapView::followCursor()
{
    const bool isPointing =
        m_cursor && (isInGesture() || !((m_press && m_press->isDrag) || m_picker.regionAt(*m_cursor)));
    const bool seeksStar = isPointing && !m_workspace.navigator().isGliding() && (!m_tool || m_tool->pointsAtStars());
    const std::optional<Row> star = seeksStar ? m_picker.starQuicklyAt(*m_cursor) : std::nullopt;
    if (std::exchange(m_hovered, star) != star)
        Q_EMIT hoverChanged();
    if (!m_tool)
        return;
    if (!isPointing)
        m_tool->leave();
    else if (!isInGesture())
        m_tool->hover(pointer());
    else if (m_press->isDrag)
        m_tool->drag(pointer());
    Q_EMIT toolUsed();
}

void MapView::followModifiers(const QKeyEvent& event)
{
    if (std::exchange(m_modifiers, event.modifiers()) != event.modifiers() && m_tool) {
        followCursor();
        update();
    }
}

void MapView::followZoom(double spanBeforeLy, std::optional<Row> star)
{
    // A tool zooms close to place a star exactly.
    if (m_tool || m_workspace.navigator().destination().spanLy >= spanBeforeLy)
        return;
    if (m_approach.stepToward(star)) {
        m_workspace.document().select(star);
        Q_EMIT starEntered();
    }
}

void MapView::click(const QMouseEvent& event)
{
    const std::optional<Row> star = m_picker.starAt(pointOf(event), pickRadiusPx);
    const bool isPlain = event.modifiers() == Qt::NoModifier;
    Document& document = m_workspace.document();
    if (star && event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        StarSet stars = document.selection().stars;
        const bool removes = event.modifiers().testFlag(Qt::ControlModifier) && stars.contains(*star);
        removes ? stars.erase(*star) : stars.insert(*star);
        document.selectStars({std::move(stars)});
    } else if (star || isPlain) {
        document.select(star);
    }
    if (star && isPlain && !m_tool)
        m_glideTimer.start(QApplication::doubleClickInterval());
}

void MapView::showContextMenu(ScreenPoint point)
{
    const std::optional<Row> star = m_picker.starAt(point, pickRadiusPx);
    if (star && !m_workspace.document().selection().stars.contains(*star))
        m_workspace.document().select(star);
    m_menuPlace = placeAt(m_workspace.navigator().camera(), point);
    offer(star ? m_starActions : m_placeActions, point, this);
    m_menuPlace.reset();
}

} // namespace starwright
