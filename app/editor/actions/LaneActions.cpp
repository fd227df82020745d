#include "editor/actions/Actions.h"
#include "editor/dialogs/ScopeDialog.h"
#include "editor/generating/LanesDialog.h"
#include "editor/map/LiveIslands.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "editor/tools/ToolBox.h"
#include "ops/lanes/LaneNetwork.h"
#include "ops/lanes/Lanes.h"
#include "view/tools/LaneTool.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>

namespace starwright {
namespace {

void askToRemoveLanes(Workspace& workspace, QWidget* window)
{
    QLabel* hint = makeLabel(LabelRole::Hint, Tr::tr("Lanes that you drew or imported stay."));
    const auto operationOn = [](const Scope& scope) {
        return [scope](const Galaxy& galaxy, Progress&) { return clearLanes(galaxy, scope); };
    };
    ScopeDialog(workspace, window, Tr::tr("Remove Generated Lanes"), Tr::tr("Remove"), {hint}, operationOn).exec();
}

void askToJoinIslands(Workspace& workspace, QWidget* window)
{
    auto* lone = new QCheckBox(Tr::tr("&Also join stars that have no lane"));
    lone->setChecked(JoinIslands().includesLoneStars);
    QLabel* hint = makeLabel(LabelRole::Hint, Tr::tr("The new lanes are the shortest that make one network."));
    const auto operationOn = [lone](const Scope& scope) {
        return [request = JoinIslands{scope.stars, lone->isChecked()}](const Galaxy& galaxy, Progress& progress) {
            return joinIslands(galaxy, request, progress);
        };
    };
    ScopeDialog(workspace, window, Tr::tr("Join Islands"), Tr::tr("Join"), {lone, hint}, operationOn).exec();
}

QCheckBox* makeOption(const char* name, const QString& text, const QString& help)
{
    auto* option = new QCheckBox(text);
    option->setObjectName(name);
    option->setToolTip(help);
    option->setFocusPolicy(Qt::TabFocus);
    return option;
}

/// Work on lanes that are hidden would seem to do nothing.
void showLanes(Workspace& workspace)
{
    workspace.scene().setStyle(workspace.scene().style().with(Layer::Lanes, true));
}

QAction* addLaneTool(ToolBox& tools, Workspace& workspace)
{
    QCheckBox* oneWay =
        makeOption("laneOneWay", Tr::tr("One-way"), Tr::tr("It leads only from the first star to the second"));
    QCheckBox* wormhole = makeOption("laneWormhole", Tr::tr("Wormhole"), Tr::tr("Any drive may use it, as one jump"));
    const auto draw = [&workspace, oneWay, wormhole](Row from, Row to) {
        workspace.perform(drawLane(workspace.galaxy(), {from, to, oneWay->isChecked(), wormhole->isChecked()}));
    };
    const auto cut = [&workspace](const std::vector<SeenLane>& crossed) {
        const Galaxy& galaxy = workspace.galaxy();
        std::vector<Lane> lanes(crossed.size());
        std::ranges::transform(crossed, lanes.begin(), [&](const SeenLane& lane) {
            return Lane::between(galaxy.id(lane.from), galaxy.id(lane.to));
        });
        workspace.perform(cutLanes(galaxy, lanes));
    };
    const auto scene = [&workspace] { return workspace.scene().current(); };
    QAction* action = tools.add({"tool-lane", Tr::tr("La&ne"), Tr::tr("Draw and cut lanes and wormholes"), {Qt::Key_J}},
                                std::make_unique<LaneTool>(LaneTool::Host{scene, draw, cut}), {oneWay, wormhole});
    QObject::connect(action, &QAction::triggered, &workspace, [&workspace] { showLanes(workspace); });
    return action;
}

} // namespace

void addLaneActions(ActionRegistry& actions, Workspace& workspace, ToolBox& tools)
{
    QMenu* menu = actions.menu(Menu::Travel);
    QWidget* window = tools.window();
    menu->addAction(addLaneTool(tools, workspace));
    actions.add(menu, {"generate-lanes", Tr::tr("&Generate Lanes…"), Tr::tr("Join neighbouring stars into a network")},
                [&workspace, window] {
                    if (LanesDialog(workspace, window).exec() == QDialog::Accepted)
                        showLanes(workspace);
                });
    actions.add(menu, {"remove-lanes", Tr::tr("Re&move Generated Lanes…"), Tr::tr("Keep only the lanes made by hand")},
                [&workspace, window] { askToRemoveLanes(workspace, window); });

    auto* islands = new LiveIslands(workspace.document(), workspace.scene(), &workspace);
    QAction* show = actions.add(
        menu, {"show-islands", Tr::tr("Show &Islands"), Tr::tr("Colour and count the parts that no lane joins")},
        [] {});
    show->setCheckable(true);
    QObject::connect(show, &QAction::toggled, islands, &LiveIslands::setShown);
    QObject::connect(islands, &LiveIslands::ended, show, [show] { show->setChecked(false); });
    actions.add(menu,
                {"join-islands", Tr::tr("&Join Islands…"), Tr::tr("Add the shortest lanes that make one network")},
                [&workspace, window] { askToJoinIslands(workspace, window); });
    menu->addSeparator();
}

} // namespace starwright
