#include "editor/flight/Cockpit.h"

#include "editor/flight/FlightVeil.h"
#include "editor/flight/FlightView.h"
#include "editor/map/MapView.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Workspace.h"
#include "editor/system/CentralPages.h"
#include "ops/chart/ChartEdits.h"
#include "view/Moves.h"

#include <QKeyEvent>
#include <QLayout>

namespace starwright {

Cockpit::Cockpit(CentralPages& pages, MapView& map, Docks& docks, std::function<Drive()> drive)
    : QObject(&pages)
    , m_pages(pages)
    , m_docks(docks)
    , m_flight(pages.visit().workspace(), std::move(drive))
    , m_galaxyPage(pages.currentWidget())
    , m_view(new FlightView(m_flight, m_scenery))
    , m_veil(new FlightVeil(m_flight, m_scenery, &map))
{
    pages.addWidget(m_view);
    pages.installEventFilter(this);
    connect(m_view, &FlightView::flyThereWanted, this, &Cockpit::flyThere);
    connect(&m_flight, &Flight::aboardChanged, this, &Cockpit::showFlight);
    connect(&m_flight, &Flight::arrived, this, &Cockpit::arrive);
    connect(&pages.visit(), &SystemVisit::insideChanged, this, [this](bool isInside) {
        if (isInside)
            m_flight.leave();
    });
}

bool Cockpit::isMapShown() const
{
    return !m_veil->isHidden();
}

bool Cockpit::isMapInSight() const
{
    return !m_pages.visit().isInside() && (!m_flight.isAboard() || isMapShown());
}

void Cockpit::setMapShown(bool isShown)
{
    m_veil->setVisible(isShown);
    isShown ? showPage(m_galaxyPage, m_veil->parentWidget()) : showPage(m_view, m_view);
    if (isShown)
        frameRoute();
    Q_EMIT mapShownChanged();
}

void Cockpit::board()
{
    Workspace& workspace = m_flight.workspace();
    const std::optional<StarId> marker = workspace.galaxy().chart().marker;
    std::optional<Row> star = workspace.document().selectedStar();
    if (!star && marker)
        star = workspace.galaxy().rowOf(*marker);
    if (star)
        m_flight.board(*star);
    else
        workspace.warn(Error(tr("There is nowhere to fly from. Select a star, or put the marker on one.")));
}

void Cockpit::flyThere()
{
    const std::optional<Row> star = isMapShown() ? m_flight.workspace().document().selectedStar() : m_view->aimedStar();
    m_flight.flyTo(star);
}

void Cockpit::leave()
{
    m_flight.leave();
    if (const std::optional<Viewpoint> view = std::exchange(m_leftView, std::nullopt))
        m_flight.workspace().navigator().moveTo(*view);
    if (m_leftSystem)
        m_pages.visit().enter();
}

bool Cockpit::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !m_flight.isAboard() || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (m_flight.isPlotting())
        m_flight.cancelPlot();
    else if (isMapShown())
        setMapShown(false);
    else
        leave();
    return true;
}

void Cockpit::showFlight(bool isAboard)
{
    if (isAboard) {
        m_leftSystem = m_pages.visit().isInside();
        m_pages.visit().leave();
        m_leftView.reset();
        m_docks.putAllAway();
        setMapShown(false);
    } else {
        m_veil->hide();
        if (m_pages.visit().isInside())
            return;
        showPage(m_galaxyPage, m_veil->parentWidget());
        // Queued, so that the flight's bar has given up its room, and any system that follows has been entered.
        QMetaObject::invokeMethod(this, &Cockpit::bringDocksBack, Qt::QueuedConnection);
    }
}

void Cockpit::showPage(QWidget* page, QWidget* focus)
{
    m_pages.setCurrentWidget(page);
    m_pages.setFocusProxy(focus);
    focus->setFocus();
}

void Cockpit::frameRoute()
{
    m_pages.layout()->activate(); // The map takes its new size only now.
    Workspace& workspace = m_flight.workspace();
    Navigator& navigator = workspace.navigator();
    const Camera camera(navigator.destination(), navigator.camera().sizePx());
    const auto isInSight = [&camera](const Vec3& place) {
        const std::optional<ScreenPoint> point = camera.project(place);
        return point && camera.isOnScreen(*point);
    };
    if (isInSight(m_flight.ship().position()) && isInSight(m_flight.ship().path().stops().back()))
        return;
    if (!m_leftView)
        m_leftView = camera.viewpoint();
    navigator.moveTo(framing(camera, workspace.galaxy(), StarSet::of(m_flight.stops())));
}

void Cockpit::bringDocksBack()
{
    if (!m_flight.isAboard() && !m_pages.visit().isInside())
        m_docks.setSidesAway(false);
}

void Cockpit::arrive(Row star)
{
    Workspace& workspace = m_flight.workspace();
    if (workspace.galaxy().chart().marker != workspace.galaxy().id(star))
        workspace.perform(editChart(workspace.galaxy(), {.marker = star}));
    workspace.document().select(star);
    workspace.centerOnSelection();
    workspace.navigator().moveTo(Viewpoint(workspace.navigator().destination()));
    m_pages.visit().enter();
}

} // namespace starwright
