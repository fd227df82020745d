#include "editor/flight/Flight.h"

#include "core/Text.h"
#include "editor/map/ReducedMotion.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Workspace.h"
#include "navigation/Router.h"
#include "view/wording/RouteWording.h"
#include "view/wording/Wording.h"

#include <algorithm>

namespace starwright {
namespace {

constexpr int frameMs = 16;

QString noRouteNotice(const QString& name, const Route& route)
{
    if (!route.rangeNeededLy)
        return Flight::tr("There is no route to %1. %2 opens the panel with the drives.")
            .arg(name, keyOf("panel-routes"));
    return Flight::tr("There is no route to %1. It takes a range of %2. %3 opens the panel to set that.")
        .arg(name, displayRange(roundedUpRange(*route.rangeNeededLy)), keyOf("panel-routes"));
}

} // namespace

Flight::Flight(Workspace& workspace, std::function<Drive()> drive)
    : m_workspace(workspace)
    , m_drive(std::move(drive))
{
    m_ticker.setInterval(frameMs);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, &Flight::tick);
    connect(&workspace.document(), &Document::replaced, this, &Flight::leave);
    connect(&workspace.document(), &Document::changed, this, [this](const GalaxyChange& change) {
        cancelPlot();
        const bool mayHaveMoved = change.fields.intersects({Field::X, Field::Y, Field::Z}); // So do removed stars.
        if (mayHaveMoved && std::ranges::any_of(m_stops, [&](Row star) { return change.rows.contains(star); }))
            leave();
    });
}

Warp Flight::warp() const
{
    if (!isRunning() || isMotionReduced())
        return {};
    return warpOf(m_ship, m_hopsPerSecond, m_frameSeconds, m_flownSeconds);
}

void Flight::board(Row star)
{
    setStops({star});
    const Galaxy& galaxy = m_workspace.galaxy();
    m_ship.lookAt(galaxy.bounds().center());
    Q_EMIT moved();
}

void Flight::fly(const std::vector<Row>& route)
{
    setStops(route);
    m_ship.lookAhead(true);
    setRunning(true);
}

void Flight::flyTo(std::optional<Row> star)
{
    if (!star || (!hasRoute() && star == nextStop())) {
        say(tr("Aim at another star first, or select one on the map."));
        return;
    }
    setRunning(false);
    const QString name = toQString(m_workspace.galaxy().name(*star));
    const RouteRequest request{.stops = {nextStop(), *star}, .drive = m_drive()};
    m_autopilot.start([this, name, request, galaxy = m_workspace.galaxy()](Progress& progress) {
        return [this, name, route = findRoute(galaxy, request, progress)] {
            if (!route || !route.value().isFound) {
                say(route ? noRouteNotice(name, route.value()) : route.error().message());
                return;
            }
            std::vector<Row> stops = route.value().stars;
            if (m_ship.position() != m_workspace.galaxy().position(stops.front()))
                stops.insert(stops.begin(), stops.front());
            setStops(std::move(stops), m_ship.position());
            setRunning(true);
        };
    });
    say(tr("Plotting a route to %1… Esc cancels.").arg(name));
}

void Flight::cancelPlot()
{
    m_autopilot.abandon();
    say({});
}

void Flight::leave()
{
    if (isAboard())
        setStops({});
}

void Flight::setRunning(bool isRunning)
{
    if (isRunning && hasRoute()) {
        m_ship.lookAhead(isMotionReduced());
        m_frameClock.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
    cancelPlot();
    Q_EMIT moved();
}

void Flight::look(Vec2 turnDeg)
{
    m_ship.look(turnDeg);
    Q_EMIT moved();
}

void Flight::lookAhead()
{
    m_ship.lookAhead(!isRunning() || isMotionReduced());
    Q_EMIT moved();
}

void Flight::setStops(std::vector<Row> stops, std::optional<Vec3> start)
{
    const bool wasAboard = isAboard();
    m_ticker.stop();
    m_stops = std::move(stops);
    if (isAboard()) {
        std::vector<Vec3> places(m_stops.size());
        std::ranges::transform(m_stops, places.begin(),
                               [this](Row star) { return m_workspace.galaxy().position(star); });
        places.front() = start.value_or(places.front());
        m_ship.setPath(FlightPath(std::move(places)));
    }
    if (wasAboard != isAboard())
        Q_EMIT aboardChanged(isAboard());
    cancelPlot();
}

void Flight::say(const QString& notice)
{
    m_notice = notice;
    Q_EMIT stateChanged();
}

void Flight::tick()
{
    m_frameSeconds = double(m_frameClock.restart()) / 1000;
    m_flownSeconds += m_frameSeconds;
    m_ship.advance(m_frameSeconds, m_hopsPerSecond);
    if (!m_ship.hasArrived()) {
        Q_EMIT moved();
        return;
    }
    const Row end = m_stops.back();
    leave();
    Q_EMIT arrived(end);
}

} // namespace starwright
