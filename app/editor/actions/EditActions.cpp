#include "core/Text.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/ActionTitles.h"
#include "editor/actions/Actions.h"
#include "editor/actions/ClipboardActions.h"
#include "editor/actions/Menus.h"
#include "editor/dialogs/Deletion.h"
#include "editor/dialogs/HistoryJump.h"
#include "editor/dialogs/Operations.h"
#include "editor/dialogs/ScopeJobs.h"
#include "editor/map/MapView.h"
#include "editor/shell/Workspace.h"
#include "ops/stars/Edit.h"
#include "query/Names.h"

#include <QMenu>

#include <set>

namespace starwright {
namespace {

std::string unusedName(const Galaxy& galaxy)
{
    const std::string stem = Tr::tr("New Star").toStdString();
    std::set<std::string> taken;
    for (const Row row : searchNames(galaxy, stem, SIZE_MAX))
        taken.insert(foldCase(galaxy.name(row)));
    std::string name = stem;
    for (int number = 2; taken.contains(foldCase(name)); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

/// Adds a star where the user points, or else a little off the centre, where the selected star often is.
bool addStarAt(Workspace& workspace, std::optional<Vec3> pointed)
{
    const Camera camera = workspace.navigator().camera();
    const Vec3 place = pointed.value_or(camera.unproject(camera.sizePx() / 2.0 + Vec2(48, 0)));
    const Vec3 tidy = glm::round(place * 1000.0) / 1000.0 + 0.0;
    const AddStar request{
        {{Field::Name, unusedName(workspace.galaxy())}, {Field::X, tidy.x}, {Field::Y, tidy.y}, {Field::Z, tidy.z}}};
    const Result<Outcome> outcome = addStar(workspace.galaxy(), request);
    if (!workspace.perform(outcome))
        return false;
    workspace.document().select(workspace.galaxy().rowOf(outcome->changes.added.id(0)));
    return true;
}

void addHistoryActions(ActionRegistry& actions, Workspace& workspace, QWidget* window)
{
    Document& document = workspace.document();
    QMenu* menu = actions.menu(Menu::Edit);
    const auto step = [&workspace, &document, window](bool isBack) {
        const History& history = document.history();
        // Entering typed text, just before, may have ended the steps that could be redone.
        if (!(isBack ? history.canUndo() : history.canRedo()))
            return;
        const std::size_t position = isBack ? history.position() - 1 : history.position() + 1;
        // What changes may be out of sight.
        const QString news =
            isBack ? Tr::tr("Undone: %1.").arg(history.undoTitle()) : Tr::tr("Redone: %1.").arg(history.redoTitle());
        jumpInHistory(document, window, position);
        if (history.position() == position)
            Q_EMIT workspace.reported({news});
    };
    QAction* undo =
        actions.add(menu, {"undo", {}, Tr::tr("Undo the last change"), {QKeySequence::Undo}}, [step] { step(true); });
    QAction* redo = actions.add(menu,
                                {"redo",
                                 {},
                                 Tr::tr("Redo the change that was undone"),
                                 {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                                [step] { step(false); });
    const auto follow = [&document, undo, redo] {
        const History& history = document.history();
        undo->setEnabled(history.canUndo());
        undo->setText(Tr::tr("&Undo %1").arg(menuText(history.undoTitle())).trimmed());
        redo->setEnabled(history.canRedo());
        redo->setText(Tr::tr("&Redo %1").arg(menuText(history.redoTitle())).trimmed());
    };
    QObject::connect(&document, &Document::statusChanged, undo, follow);
    follow();
}

void addFlagActions(ActionRegistry& actions, Workspace& workspace, QWidget* window)
{
    const auto add = [&](const ActionRegistry::Spec& spec, Field flag, bool value) {
        const QString title = plainTitle(spec.text);
        actions.addForSelection(actions.menu(Menu::Edit), spec, [&workspace, window, title, flag, value] {
            const EditStars request{workspace.document().selection().stars, {{flag, value}}};
            performOperation(workspace, window, title, [&](const Galaxy& galaxy, Progress&) {
                Outcome outcome = editStars(galaxy, request).value();
                outcome.changes.title = title;
                return outcome;
            });
        });
    };
    add({"pin", Tr::tr("Pin"), Tr::tr("Keep the selected stars as they are when you regenerate")}, Field::Pinned, true);
    add({"unpin", Tr::tr("Unpin"), Tr::tr("Let regenerating replace the selected stars")}, Field::Pinned, false);
    add({"lock", Tr::tr("&Lock"), Tr::tr("Make the selected stars refuse every edit"), {Qt::CTRL | Qt::Key_L}},
        Field::Locked, true);
    add({"unlock",
         Tr::tr("Unloc&k"),
         Tr::tr("Let the selected stars be edited again"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_L}},
        Field::Locked, false);
}

} // namespace

void addEditActions(ActionRegistry& actions, Workspace& workspace, MapView& map, const std::function<void()>& editName)
{
    addHistoryActions(actions, workspace, &map);

    QMenu* menu = actions.menu(Menu::Edit);
    menu->addSeparator();
    addClipboardActions(actions, workspace, map);
    menu->addSeparator();
    actions.add(menu,
                {"add-star",
                 Tr::tr("&Add Star"),
                 Tr::tr("Add a star under the cursor, or near the centre"),
                 {Qt::Key_N, Qt::Key_Insert}},
                [&workspace, &map, editName] {
                    if (addStarAt(workspace, map.pointedPlace()))
                        editName();
                });
    actions.addForStar(
        menu, {"rename", Tr::tr("Re&name Star"), Tr::tr("Type a new name for the selected star"), {Qt::Key_F2}},
        [editName](Row) { editName(); });
    actions.addForSelection(
        menu, {"delete-star", Tr::tr("&Delete"), Tr::tr("Delete the selected stars"), {QKeySequence::Delete}}, [&] {
            if (const Scope scope = selectionScope(workspace); mayDelete(workspace, &map, scope.stars))
                performDeletion(workspace, &map, scope);
        });
    menu->addSeparator();
    addFlagActions(actions, workspace, &map);
}

} // namespace starwright
