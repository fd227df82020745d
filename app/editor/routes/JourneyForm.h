#pragma once

#include "model/StarId.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QSpinBox;

namespace starwright {

class DriveBox;
class LiveRoute;
class QueryEdit;
class StopEdit;
class Workspace;

/// The controls of the journey that is being planned: its stops, drive and objective, and what it avoids and needs.
class JourneyForm : public QWidget {
    Q_OBJECT

public:
    JourneyForm(Workspace& workspace, LiveRoute& route);

Q_SIGNALS:
    /// The user has typed the start or the end, which the journey has by now.
    void endTyped();

private:
    QLayout* makeRefuelRow();
    void addWaypointEdit();
    void setWaypoint(std::size_t index, StarId star);
    void applyTerms();
    void showJourney();
    void showStops();

    Workspace& m_workspace;
    LiveRoute& m_route;
    StopEdit* m_start;
    StopEdit* m_end;
    QBoxLayout* m_waypointColumn;
    std::vector<StopEdit*> m_waypoints; ///< Those that are shown end with a blank one, for the next waypoint.
    std::vector<StarId> m_shownStops;
    DriveBox* m_drive;
    QComboBox* m_objective;
    QueryEdit* m_avoid;
    QueryEdit* m_refuelAt;
    QSpinBox* m_refuelEvery;
};

} // namespace starwright
