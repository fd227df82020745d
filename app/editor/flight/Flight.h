#pragma once

#include "document/Worker.h"
#include "model/Journey.h"
#include "view/flight/Ship.h"
#include "view/flight/Streaks.h"

#include <QElapsedTimer>
#include <QTimer>

namespace starwright {

class Workspace;

/// A ship in a workspace's galaxy: its route, its autopilot, and the clock that moves it. It has no widgets, and while
/// it is paused it does nothing. The flight ends if one of its stars is removed, or another galaxy is opened.
class Flight : public QObject {
    Q_OBJECT

public:
    /// The autopilot asks `drive` for the drive to plot with.
    Flight(Workspace& workspace, std::function<Drive()> drive);

    Workspace& workspace() const { return m_workspace; }
    const Ship& ship() const { return m_ship; }
    const std::vector<Row>& stops() const { return m_stops; }
    bool isAboard() const { return !m_stops.empty(); }
    bool hasRoute() const { return m_stops.size() > 1; }
    bool isRunning() const { return m_ticker.isActive(); }
    bool isPlotting() const { return m_autopilot.isBusy(); }
    /// The star that the ship is at, or is flying toward. It must be aboard.
    Row nextStop() const { return m_stops[m_ship.nextStop()]; }
    /// What the autopilot has to say; often nothing.
    const QString& notice() const { return m_notice; }
    /// How the ship moved in the last frame. With reduced motion it is always at rest.
    Warp warp() const;

    /// Puts the ship at rest at `star`, facing the middle of the galaxy.
    void board(Row star);
    /// Puts the ship at the first of `route`'s stars, and sets off.
    void fly(const std::vector<Row>& route);
    /// Pauses, plots a route from `nextStop` on a worker, and flies it if there is one.
    /// Without a star, it says that one is needed.
    void flyTo(std::optional<Row> star);
    void cancelPlot();
    void leave();

    void setRunning(bool isRunning);
    double hopsPerSecond() const { return m_hopsPerSecond; }
    void setHopsPerSecond(double hopsPerSecond) { m_hopsPerSecond = hopsPerSecond; }
    /// Turns the view to the right and down.
    void look(Vec2 turnDeg);
    void lookAhead();

Q_SIGNALS:
    /// It comes before the other signals of the same change.
    void aboardChanged(bool isAboard);
    /// The route or the notice is another, or the ship or the autopilot has started or stopped.
    void stateChanged();
    /// The ship or its view has moved.
    void moved();
    /// The ship is at the end of its route, and the flight is over.
    void arrived(starwright::Row star);

private:
    /// With `start`, the path begins there instead of at the first stop.
    void setStops(std::vector<Row> stops, std::optional<Vec3> start = {});
    void say(const QString& notice);
    void tick();

    Workspace& m_workspace;
    std::function<Drive()> m_drive;
    std::vector<Row> m_stops;
    Ship m_ship;
    QString m_notice;
    double m_hopsPerSecond = 1;
    double m_frameSeconds = 0;
    double m_flownSeconds = 0;
    QElapsedTimer m_frameClock;
    QTimer m_ticker;
    Worker m_autopilot;
};

} // namespace starwright
