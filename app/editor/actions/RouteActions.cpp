#include "editor/actions/RouteActions.h"

#include "editor/access/ReadingOrder.h"
#include "editor/map/MapView.h"
#include "editor/routes/DriveBox.h"
#include "editor/routes/LiveReach.h"
#include "editor/routes/LiveRoute.h"
#include "editor/routes/ReachPanel.h"
#include "editor/routes/RoutesPanel.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Workspace.h"
#include "ops/lanes/Bridges.h"
#include "view/TravelPictures.h"

#include <QDockWidget>
#include <QMenu>

namespace starwright {
namespace {

/// Reach colours the map while its dock is open, and otherwise a route that was not found does.
void showOnMap(LiveScene& scene, MapView& map, const LiveRoute& route, const LiveReach& reach)
{
    const auto recolor = [&scene, &route, &reach, isColoring = std::make_shared<bool>()] {
        const std::optional<LiveReach::Answer>& answer = reach.answer();
        const std::optional<Coloring> coloring = answer ? answer->coloring : route.coloring();
        if (std::exchange(*isColoring, coloring.has_value()) || coloring)
            scene.setColoring(coloring);
    };
    QObject::connect(&reach, &LiveReach::changed, &reach, recolor);
    QObject::connect(&route, &LiveRoute::routeChanged, &reach, [&scene, &map, &route, recolor] {
        const std::optional<Route>& found = route.route();
        scene.setRoute(found ? found->stars : std::vector<Row>());
        recolor();
        map.update();
    });
    map.addAnnotator([&route](ToolFrame& frame) {
        if (const std::optional<Route>& blocked = route.route(); blocked && blocked->gap)
            addGapMarks(frame, *blocked->gap);
    });
}

void addStopActions(ActionRegistry& actions, Workspace& workspace, LiveRoute& route, QDockWidget* dock)
{
    const auto add = [&](const ActionRegistry::Spec& spec, void (LiveRoute::*use)(StarId)) {
        actions.addForStar(actions.menu(Menu::Travel), spec, [&workspace, &route, dock, use](Row star) {
            (route.*use)(workspace.galaxy().id(star));
            Docks::reveal(dock);
        });
    };
    add({"route-from", Tr::tr("Route from &Here"), Tr::tr("Start the route at the selected star")},
        &LiveRoute::setStart);
    add({"route-via", Tr::tr("Route &via Here"), Tr::tr("Make the selected star the route's last waypoint")},
        &LiveRoute::addWaypoint);
    add({"route-to", Tr::tr("Ro&ute to Here"), Tr::tr("End the route at the selected star")}, &LiveRoute::setEnd);
}

void addResultActions(ActionRegistry& actions, LiveRoute& route, RoutesPanel& panel)
{
    QMenu* menu = actions.menu(Menu::Travel);
    QAction* frame =
        actions.add(menu, {"frame-route", Tr::tr("Frame R&oute"), Tr::tr("Show the whole route, or its gap")},
                    [&panel] { panel.frameRoute(); });
    QAction* fly = actions.add(menu, {"fly-route", Tr::tr("Fly Route"), Tr::tr("Fly along this route")},
                               [&route] { route.fly(); });
    QAction* copy =
        actions.add(menu, {"copy-hops", Tr::tr("Co&py Hops as CSV"), Tr::tr("Copy the route's list of hops")},
                    [&panel] { panel.copyHops(); });
    QAction* bridge = actions.add(
        menu, {"add-bridges", Tr::tr("Add &Bridging Stars"), Tr::tr("Add stars across the gaps that block the route")},
        [&panel] { panel.bridgeGaps(); });
    QAction* save =
        actions.add(menu, {"save-route", Tr::tr("&Save Route…"), Tr::tr("Save the route in the galaxy, under a name")},
                    [&panel] { panel.saveRoute(); });
    actions.add(menu, {"save-drive", Tr::tr("Save &Drive…"), Tr::tr("Save the route's drive, under a name")},
                [&panel] { panel.findChild<DriveBox*>()->save(); });
    actions.add(menu, {"clear-route", Tr::tr("Cle&ar Route"), Tr::tr("Clear the route from the form and the map")},
                [&route] { route.clear(); });
    const auto follow = [&route, frame, fly, copy, bridge, save] {
        const std::optional<Route>& result = route.route();
        frame->setEnabled(result.has_value());
        fly->setEnabled(route.isFound());
        copy->setEnabled(route.isFound());
        bridge->setEnabled(result && canBeBridged(route.journey(), *result));
        save->setEnabled(route.hasEnds());
    };
    QObject::connect(&route, &LiveRoute::routeChanged, &panel, follow);
    follow();
}

} // namespace

void addRouteActions(ActionRegistry& actions, Workspace& workspace, LiveRoute& route, MapView& map,
                     const TravelDocks& docks)
{
    QMenu* menu = actions.menu(Menu::Travel);
    auto* reach = docks.reach->findChild<ReachPanel*>();
    menu->addSeparator();
    actions.add(menu,
                {"plan-route", Tr::tr("Plan a &Route…"), Tr::tr("Open the Routes panel, to find a way between stars")},
                [dock = docks.routes] {
                    Docks::reveal(dock);
                    focusInside(*dock->widget());
                });
    addStopActions(actions, workspace, route, docks.routes);
    actions.addForStar(
        menu, {"reach-from", Tr::tr("R&each from Here"), Tr::tr("Colour the map by jumps from the selected star")},
        [&workspace, reach, dock = docks.reach](Row star) {
            reach->setStart(workspace.galaxy().id(star));
            Docks::reveal(dock);
        });
    menu->addSeparator();
    addResultActions(actions, route, *docks.routes->findChild<RoutesPanel*>());
    menu->addSeparator();
    QObject::connect(docks.reach, &QDockWidget::visibilityChanged, reach, &ReachPanel::setActive);
    showOnMap(workspace.scene(), map, route, reach->reach());
}

} // namespace starwright
