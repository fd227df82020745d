#pragma once

#include "document/Document.h"
#include "document/Worker.h"
#include "navigation/Router.h"
#include "view/stars/Coloring.h"

namespace starwright {

/// The journey that the designer is planning, and its route, which a worker finds again after each edit that can
/// change it. The journey follows renamings and its saved drive, and starts afresh with another galaxy.
class LiveRoute : public QObject {
    Q_OBJECT

public:
    /// Stands for a start or an end that is yet to be chosen.
    static constexpr StarId noStop{0};

    explicit LiveRoute(const Document& document, QObject* parent = nullptr);

    /// It always has at least two stops, and a drive with a range. Its name is that of the saved route it came from.
    const Journey& journey() const { return m_journey; }
    void setJourney(Journey journey);
    void setStart(StarId star);
    void setEnd(StarId star);
    void addWaypoint(StarId star);
    void setDrive(const Drive& drive);
    /// Forgets all but the drive.
    void clear();

    /// None while an end is missing, while it `isBusy`, and after an `error`.
    const std::optional<Route>& route() const { return m_route; }
    /// What can be reached, if the route was not found.
    const std::optional<Coloring>& coloring() const { return m_coloring; }
    /// Why the search failed; empty if it did not.
    const QString& error() const { return m_error; }
    bool isBusy() const { return m_worker.isBusy(); }
    bool isFound() const { return m_route && m_route->isFound; }
    /// Whether both ends have been chosen.
    bool hasEnds() const;

    void search();
    void cancel();
    /// Asks for a flight, if the route was found.
    void fly();

Q_SIGNALS:
    void journeyChanged();
    /// A search has begun, ended or been cancelled.
    void routeChanged();
    void flightWanted(const std::vector<starwright::Row>& stars);

private:
    void restart();
    void follow(const GalaxyChange& change);
    void followChart();

    const Document& m_document;
    Galaxy m_known; ///< The galaxy for which the journey is written.
    Journey m_journey;
    std::optional<Route> m_route;
    std::optional<Coloring> m_coloring;
    QString m_error;
    Worker m_worker;
};

/// Whether `change` can alter the hops that a drive can make.
bool affectsTravel(const GalaxyChange& change);

} // namespace starwright
