#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Workspace.h"
#include "view/Moves.h"

#include <QMenu>

namespace starwright {
namespace {

void addLayerActions(ActionRegistry& actions, QMenu* menu, LiveScene& scene)
{
    for (const LayerInfo& info : mapLayers()) {
        const std::string id = "layer-" + info.id;
        QAction* action = actions.add(menu, {id.c_str(), info.label, info.help}, [&] {
            scene.setStyle(scene.style().with(info.layer, !scene.style().shows(info.layer)));
        });
        action->setCheckable(true);
        const auto follow = [&scene, &info, action] { action->setChecked(scene.style().shows(info.layer)); };
        QObject::connect(&scene, &LiveScene::styleChanged, action, follow);
        follow();
    }
}

} // namespace

void addViewActions(ActionRegistry& actions, Workspace& workspace, Docks& docks)
{
    QMenu* menu = actions.menu(Menu::View);
    const auto turnTo = [&navigator = workspace.navigator()](Viewpoint (*turned)(Viewpoint)) {
        return [&navigator, turned] { navigator.travelTo(turned(navigator.destination())); };
    };
    actions.add(menu, {"view-top", Tr::tr("&Top View"), Tr::tr("Look straight down, without perspective"), {Qt::Key_1}},
                turnTo(fromAbove));
    actions.add(menu,
                {"view-side", Tr::tr("&Side View"), Tr::tr("Look along the plane, without perspective"), {Qt::Key_2}},
                turnTo(fromTheSide));
    actions.add(
        menu, {"view-perspective", Tr::tr("&Perspective View"), Tr::tr("Look at a slant, in perspective"), {Qt::Key_3}},
        turnTo(atASlant));
    menu->addSeparator();

    QMenu* layers = menu->addMenu(Tr::tr("Show on &Map"));
    layers->setToolTipsVisible(true);
    addLayerActions(actions, layers, workspace.scene());
    menu->addSeparator();

    docks.addActions(actions, menu);
}

} // namespace starwright
