#pragma once

class QDockWidget;

namespace starwright {

class ActionRegistry;
class LiveRoute;
class MapView;
class Workspace;

/// The docks that hold a RoutesPanel and a ReachPanel.
struct TravelDocks {
    QDockWidget* routes;
    QDockWidget* reach;
};

/// Picking a route's stars, saving, copying and bridging it, and showing it and the reach on `map`.
void addRouteActions(ActionRegistry& actions, Workspace& workspace, LiveRoute& route, MapView& map,
                     const TravelDocks& docks);

} // namespace starwright
