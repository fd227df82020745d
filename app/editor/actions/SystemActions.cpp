#include "core/Text.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/actions/Menus.h"
#include "editor/shell/Workspace.h"
#include "editor/system/BodyOutline.h"
#include "editor/system/CentralPages.h"
#include "editor/system/SystemPage.h"
#include "editor/system/SystemPortrait.h"
#include "systemview/SystemView.h"

#include <QActionGroup>
#include <QMenu>

namespace starwright {
namespace {

/// Keeps `action` enabled only while `isPossible`, as bodies are selected and changed.
void enableWhile(QAction* action, const SystemVisit& visit, const std::function<bool()>& isPossible)
{
    QObject::connect(&visit, &SystemVisit::bodyChanged, action,
                     [action, isPossible] { action->setEnabled(isPossible()); });
}

/// The same for an edit, which a locked star refuses too.
void enableEditWhile(QAction* action, const SystemVisit& visit, const std::function<bool()>& isPossible)
{
    enableWhile(action, visit, [&visit, isPossible] { return !visit.isLocked() && isPossible(); });
}

void addAdditions(ActionRegistry& actions, CentralPages& pages)
{
    BodyEdits& edits = pages.edits();
    const auto add = [&](Addition addition, const ActionRegistry::Spec& spec) {
        QAction* action = actions.add(actions.menu(Menu::System), spec, [&edits, addition] { edits.add(addition); });
        enableEditWhile(action, pages.visit(), [&edits, addition] { return edits.hostFor(addition).has_value(); });
    };
    add(Addition::Planet, {"add-planet", Tr::tr("Add &Planet"), Tr::tr("Add a planet round the selected star")});
    add(Addition::Moon, {"add-moon", Tr::tr("Add &Moon"), Tr::tr("Add a moon round the selected planet")});
    add(Addition::Belt, {"add-belt", Tr::tr("Add &Belt"), Tr::tr("Add a belt round the selected star")});
    add(Addition::Ring, {"add-ring", Tr::tr("Add Rin&g"), Tr::tr("Add a ring round the selected planet or moon")});
    add(Addition::Station, {"add-station", Tr::tr("Add &Station"), Tr::tr("Add a station round the selected body")});
    add(Addition::Star,
        {"add-companion", Tr::tr("Add &Companion Star"), Tr::tr("Add another star round the selected star")});
}

/// Adds a menu of the bodies that the selected one could orbit, filled each time that it opens.
QAction* addParentMenu(QMenu* menu, CentralPages& pages)
{
    QMenu* parents = menu->addMenu(Tr::tr("Move to &Orbit"));
    parents->menuAction()->setToolTip(Tr::tr("Make the selected body go round another, or drag it in the outline"));
    fillWhenOpened(parents, Tr::tr("No other bodies"), [parents, &pages] {
        const StarSystem& system = pages.visit().system();
        const Body* moved = pages.visit().selectedBody();
        for (const Body& host : system.bodies) {
            if (!moved || host.id == moved->id || host.id == moved->parent)
                continue;
            parents->addAction(iconOf(system, host), menuText(toQString(host.name)),
                               [&pages, body = moved->id, parent = host.id] { pages.edits().reparent(body, parent); });
        }
    });
    return parents->menuAction();
}

/// Returns the actions that need a selected body.
QList<QAction*> addBodyActions(ActionRegistry& actions, CentralPages& pages)
{
    QMenu* menu = actions.menu(Menu::System);
    QAction* focus = actions.add(
        menu, {"frame-body", Tr::tr("&Focus on Body"), Tr::tr("Go close to the selected body"), {Qt::Key_F}},
        [&pages] { pages.page().view().focusOn(pages.visit().selectedId()); });
    const QList<QAction*> edits{
        actions.add(menu, {"rename-body", Tr::tr("Re&name Body"), Tr::tr("Type a new name for the body"), {Qt::Key_F2}},
                    [&pages] { pages.page().outline().editName(); }),
        actions.add(menu,
                    {"duplicate-body",
                     Tr::tr("D&uplicate Body"),
                     Tr::tr("Add a copy of the selected body and all that goes round it"),
                     {Qt::CTRL | Qt::Key_D}},
                    [&pages] { pages.edits().duplicate(); }),
        addParentMenu(menu, pages),
        actions.add(menu,
                    {"delete-body",
                     Tr::tr("&Delete Body"),
                     Tr::tr("Delete the selected body and all that goes round it"),
                     {QKeySequence::Delete}},
                    [&pages] { pages.edits().remove(); }),
    };
    const auto hasBody = [&pages] { return pages.visit().selectedBody() != nullptr; };
    enableWhile(focus, pages.visit(), hasBody);
    for (QAction* action : edits) {
        action->setAutoRepeat(false);
        enableEditWhile(action, pages.visit(), hasBody);
    }
    return QList{focus} + edits;
}

void addViewing(ActionRegistry& actions, SystemView& view)
{
    QMenu* menu = actions.menu(Menu::System);
    actions.add(menu, {"frame-system", Tr::tr("&Whole System"), Tr::tr("Show the whole system"), {Qt::Key_Home}},
                [&view] { view.focusOn(std::nullopt); });
    QAction* scale = actions.add(
        menu, {"true-scale", Tr::tr("&True Scale"), Tr::tr("Draw sizes and distances as they are"), {Qt::Key_T}},
        [&view] { view.setScale(view.scale() == SystemScale::True ? SystemScale::Readable : SystemScale::True); });
    scale->setCheckable(true);
    scale->setIconVisibleInMenu(false); // An icon would take the place of the tick.
    actions.add(menu, {"play", Tr::tr("Pl&ay or Pause"), Tr::tr("Start or stop time"), {Qt::Key_Space}},
                [&view] { view.setPlaying(!view.isPlaying()); });
    actions.add(menu, {"day-zero", Tr::tr("Back to Day &0"), Tr::tr("Put every body where it starts")},
                [&view] { view.setDay(0); });
}

/// Disables `confined` except on one side of a system's edge. There, each is again enabled by its own rule.
void confine(const QList<QAction*>& confined, SystemVisit& visit, bool toInside)
{
    auto* common = new QActionGroup(&visit);
    common->setExclusive(false);
    QSet<QActionGroup*> groups;
    for (QAction* action : confined) {
        if (!action->actionGroup())
            common->addAction(action);
        groups.insert(action->actionGroup());
    }
    for (QActionGroup* group : std::as_const(groups)) {
        group->setEnabled(!toInside);
        QObject::connect(&visit, &SystemVisit::insideChanged, group,
                         [group, toInside](bool isInside) { group->setEnabled(isInside == toInside); });
    }
}

} // namespace

void addSystemActions(ActionRegistry& actions, CentralPages& pages)
{
    SystemVisit& visit = pages.visit();
    QMenu* go = actions.menu(Menu::Go);
    go->addSeparator();
    actions.addForStar(
        go, {"enter-system", Tr::tr("&Enter System"), Tr::tr("Go into the selected star's system"), {Qt::Key_E}},
        [&visit](Row) { visit.enter(); });
    actions.add(go,
                {"leave-system",
                 Tr::tr("Lea&ve System"),
                 Tr::tr("Return to the galaxy, as you left it"),
                 {Qt::Key_Escape, Qt::ALT | Qt::Key_Left}},
                [&visit] { visit.leave(); });

    QMenu* menu = actions.menu(Menu::System);
    addAdditions(actions, pages);
    const QList<QAction*> additions = menu->actions();
    menu->addSeparator();
    const QList<QAction*> forBody = addBodyActions(actions, pages);
    menu->addSeparator();
    QAction* reroll = actions.add(
        menu, {"reroll-system", Tr::tr("&Re-roll System"), Tr::tr("Replace this system with a new random one")},
        [&pages] { pages.edits().reroll(); });
    enableEditWhile(reroll, visit, [] { return true; });
    menu->addSeparator();
    addViewing(actions, pages.page().view());
    pages.page().setActions(
        additions, actions.list({"duplicate-body", "delete-body", "reroll-system", "", "frame-system", "true-scale"}),
        forBody + actions.list({""}) + additions);

    confine(menu->actions() + actions.list({"leave-system"}), visit, true);
    menu->insertActions(additions.first(), actions.list({"enter-system", "leave-system", ""}));
    confine(actions.menu(Menu::Select)->actions() + actions.menu(Menu::Tools)->actions()
                + actions.menu(Menu::Chart)->actions()
                + actions.list({"enter-system", "cut", "copy", "paste", "paste-in-place", "duplicate", "add-star",
                                "rename", "delete-star", "back", "forward", "frame-all", "frame-selection", "view-top",
                                "view-side", "view-perspective"}),
            visit, false);
}

} // namespace starwright
