#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/dialogs/Operations.h"
#include "editor/generating/StationsDialog.h"
#include "editor/generating/TerritoriesDialog.h"
#include "editor/panels/FactionsPanel.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Workspace.h"
#include "model/Factions.h"
#include "ops/chart/Factions.h"
#include "view/Moves.h"

#include <QMenu>

namespace starwright {
namespace {

Scope scopeOfFaction(const Galaxy& galaxy, std::size_t place)
{
    return {starsOfFaction(galaxy, place), "faction = " + quoteText(galaxy.chart().factions[place].name)};
}

void goToFaction(Workspace& workspace, std::size_t place)
{
    const StarSet stars = starsOfFaction(workspace.galaxy(), place);
    if (stars.isEmpty())
        Q_EMIT workspace.reported({Tr::tr("This faction holds no stars yet.")});
    else
        workspace.goToStars(stars);
}

void makeCapital(Workspace& workspace, FactionsPanel& panel, std::size_t place)
{
    if (const std::optional<Row> star = workspace.document().selectedStar()) {
        Faction faction = workspace.galaxy().chart().factions[place];
        faction.capital = workspace.galaxy().id(*star);
        panel.change(faction.name, faction);
    }
}

/// The actions on the panel's current faction. Each opens the panel, so that one sees which that is.
void addCurrentFactionActions(ActionRegistry& actions, QMenu* menu, Workspace& workspace, FactionsPanel& panel,
                              QDockWidget* dock)
{
    const auto add = [&](const ActionRegistry::Spec& spec, const QString& buttonText,
                         const std::function<void(std::size_t)>& run) {
        QAction* action = actions.add(menu, spec, [&panel, dock, run] {
            Docks::reveal(dock);
            if (const std::optional<std::size_t> place = panel.currentFaction())
                run(*place);
        });
        action->setIconText(buttonText);
        return action;
    };
    QAction* capital = add({"set-capital", Tr::tr("Make Star the &Capital"),
                            Tr::tr("Make the selected star the capital of the faction that is chosen in the list")},
                           Tr::tr("Set Capital"), [&](std::size_t place) { makeCapital(workspace, panel, place); });
    QAction* select =
        add({"select-faction", Tr::tr("&Select Faction's Stars"), Tr::tr("Select the stars that it holds")},
            Tr::tr("Select"),
            [&](std::size_t place) { workspace.document().selectStars(scopeOfFaction(workspace.galaxy(), place)); });
    QAction* goTo = add({"go-to-faction", Tr::tr("&Go to Faction"), Tr::tr("Frame the stars that it holds")},
                        Tr::tr("Go To"), [&](std::size_t place) { goToFaction(workspace, place); });
    QAction* remove =
        add({"remove-faction", Tr::tr("&Remove Faction"), Tr::tr("Remove the faction, and leave its stars unclaimed")},
            Tr::tr("Remove"), [&](std::size_t place) {
                performOperation(workspace, &panel, Tr::tr("Remove Faction"), [place](const Galaxy& galaxy, Progress&) {
                    return removeFaction(galaxy, galaxy.chart().factions[place].name);
                });
            });
    const auto follow = [=, &workspace, &panel] {
        for (QAction* action : {select, goTo, remove})
            action->setEnabled(panel.currentFaction().has_value());
        capital->setEnabled(panel.currentFaction() && workspace.document().selectedStar());
    };
    QObject::connect(&panel, &FactionsPanel::currentFactionChanged, capital, follow);
    QObject::connect(&workspace.document(), &Document::selectionChanged, &panel, follow);
    QObject::connect(&panel, &FactionsPanel::activated, goTo, &QAction::trigger);
    QObject::connect(&panel, &FactionsPanel::removalWanted, remove, &QAction::trigger);
    follow();
}

} // namespace

void addFactionActions(ActionRegistry& actions, Workspace& workspace, FactionsPanel& panel, QDockWidget* dock)
{
    QMenu* design = actions.menu(Menu::Design);
    QWidget* window = panel.window();
    design->addSeparator();
    QMenu* menu = design->addMenu(Tr::tr("F&actions"));
    const auto found = [&panel, dock](std::optional<StarId> capital) {
        Docks::reveal(dock);
        panel.add(capital);
    };
    actions.addForStar(menu,
                       {"found-faction",
                        Tr::tr("&Found Faction Here"),
                        Tr::tr("Add a faction with the selected star as its capital"),
                        {Qt::SHIFT | Qt::Key_C}},
                       [&workspace, found](Row star) { found(workspace.galaxy().id(star)); });
    actions
        .add(menu, {"add-faction", Tr::tr("&Add Faction"), Tr::tr("Add a faction that has no capital yet")},
             [found] { found(std::nullopt); })
        ->setIconText(Tr::tr("Add"));
    menu->addSeparator();
    addCurrentFactionActions(actions, menu, workspace, panel, dock);

    actions.add(design,
                {"grow-territories",
                 Tr::tr("Grow &Territories…"),
                 Tr::tr("Share the stars out among the factions, from their capitals"),
                 {Qt::SHIFT | Qt::Key_T}},
                [&workspace, window] { TerritoriesDialog(workspace, window).exec(); });
    actions.add(design,
                {"place-stations", Tr::tr("Place &Stations…"),
                 Tr::tr("Put stations on a share of the stars, with a least spacing")},
                [&workspace, window] { StationsDialog(workspace, window).exec(); });
    panel.setActions(actions.list(
        {"add-faction", "remove-faction", "set-capital", "select-faction", "go-to-faction", "grow-territories"}));
}

} // namespace starwright
