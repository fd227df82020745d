#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/flight/Cockpit.h"
#include "editor/flight/FlightBar.h"
#include "editor/map/ReducedMotion.h"
#include "editor/shell/Theme.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace starwright {
namespace {

void addReducedMotion(ActionRegistry& actions)
{
    QMenu* menu = actions.menu(Menu::View);
    menu->addSeparator();
    QAction* action = actions.add(
        menu,
        {"reduce-motion", Tr::tr("Red&uce Motion"), Tr::tr("Do without streaks in flight, and the camera's glides")},
        [] { setMotionReduced(!isMotionReduced()); });
    action->setCheckable(true);
    action->setChecked(isMotionReduced());
}

/// Disables the commands that work on the galaxy map while the view from the ship hides it. They are in the groups
/// that a system disables too.
void confineToMap(ActionRegistry& actions, Cockpit& cockpit)
{
    const auto follow = [&actions, &cockpit] {
        for (const QAction* action : actions.menu(Menu::Tools)->actions() + actions.list({"delete-star"})) {
            if (QActionGroup* group = action->actionGroup())
                group->setEnabled(cockpit.isMapInSight());
        }
    };
    QObject::connect(&cockpit.flight(), &Flight::aboardChanged, &actions, follow);
    QObject::connect(&cockpit, &Cockpit::mapShownChanged, &actions, follow);
}

} // namespace

void addFlightActions(ActionRegistry& actions, Cockpit& cockpit, QMainWindow* window)
{
    Flight& flight = cockpit.flight();
    QMenu* menu = actions.menu(Menu::Travel);
    menu->addSeparator();
    QAction* board = actions.add(menu,
                                 {"fly",
                                  Tr::tr("&Fly"),
                                  Tr::tr("Look out from a ship at the selected star, or else at the marker"),
                                  {Qt::Key_F5}},
                                 [&cockpit] { cockpit.board(); });
    QAction* there =
        actions.add(menu,
                    {"fly-there", Tr::tr("Fly &There"),
                     Tr::tr("Plot a route to the star under the crosshair, or selected on the map, and fly it")},
                    [&cockpit] { cockpit.flyThere(); });
    QAction* run = actions.add(menu, {"run-flight", {}, Tr::tr("Start or pause the flight"), {Qt::Key_Space}},
                               [&flight] { flight.setRunning(!flight.isRunning()); });
    QAction* ahead =
        actions.add(menu, {"look-ahead", Tr::tr("&Look Ahead"), Tr::tr("Turn the view back to the ship's course")},
                    [&flight] { flight.lookAhead(); });
    QAction* map = actions.add(
        menu,
        {"flight-map", Tr::tr("Flight Map"), Tr::tr("Lay the galaxy map over the view from the ship"), {Qt::Key_Tab}},
        [&cockpit] { cockpit.setMapShown(!cockpit.isMapShown()); });
    QAction* leave =
        actions.add(menu, {"leave-flight", Tr::tr("Leave Flight"), Tr::tr("Return to the view that you left (Esc)")},
                    [&cockpit] { cockpit.leave(); });
    map->setCheckable(true);
    leave->setIcon(themeIcon("close"));
    auto* aboard = new QActionGroup(&cockpit);
    aboard->setExclusive(false);
    for (QAction* action : {there, run, ahead, map, leave})
        aboard->addAction(action);

    const auto follow = [=, &flight, &cockpit] {
        board->setEnabled(!flight.isAboard());
        aboard->setEnabled(flight.isAboard());
        for (QAction* action : {run, ahead})
            action->setEnabled(flight.hasRoute());
        map->setChecked(cockpit.isMapShown());
        run->setText(flight.isRunning() ? Tr::tr("Pause Flight") : Tr::tr("Start Flight"));
        run->setIcon(themeIcon(flight.isRunning() ? "pause" : "play"));
    };
    QObject::connect(&flight, &Flight::stateChanged, run, follow);
    QObject::connect(&cockpit, &Cockpit::mapShownChanged, run, follow);
    follow();
    window->addToolBar(Qt::BottomToolBarArea, new FlightBar(flight, {leave, map, there, ahead, run}));
    confineToMap(actions, cockpit);
    addReducedMotion(actions);
}

} // namespace starwright
