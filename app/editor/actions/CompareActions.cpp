#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/compare/ChangesPanel.h"
#include "editor/compare/GalaxyChooser.h"
#include "editor/compare/GitSetup.h"
#include "editor/compare/LiveChangeMarks.h"
#include "editor/compare/MergeDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Workspace.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QMenu>

namespace starwright {
namespace {

QString nameOf(const LoadedGalaxy& loaded)
{
    return QFileInfo(loaded.file.path).fileName();
}

void compareWithSaved(const Document& document, LiveComparison& comparison, QWidget* window)
{
    if (const std::optional<LoadedGalaxy> saved = readOtherGalaxy(window, document.path()))
        comparison.begin({saved->galaxy, Tr::tr("Compared with the saved file."), true});
}

void compareWithOther(const Galaxy& galaxy, LiveComparison& comparison, QWidget* window)
{
    const std::optional<LoadedGalaxy> other = chooseOtherGalaxy(window, Tr::tr("Compare with Another File"));
    if (!other)
        return;
    const QString caption = other->galaxy.header().identity == galaxy.header().identity
                                ? Tr::tr("From %1 to the open galaxy.")
                                : Tr::tr("From %1 to the open galaxy. They are unrelated, so stars with the same id "
                                         "may have nothing in common.");
    comparison.begin({other->galaxy, caption.arg(nameOf(*other))});
}

void merge(Workspace& workspace, LiveComparison& comparison, QWidget* window)
{
    const std::optional<LoadedGalaxy> theirs = chooseOtherGalaxy(window, Tr::tr("Choose Their Copy to Merge"));
    if (!theirs)
        return;
    if (theirs->galaxy.header().identity == workspace.galaxy().header().identity) {
        MergeDialog::run(workspace, comparison, {theirs->galaxy, nameOf(*theirs)}, window);
        return;
    }
    showError(window, Tr::tr("%1 cannot be merged.").arg(nameOf(*theirs)),
              Error(Tr::tr("It is not a copy of the open galaxy: the two were made separately, so their stars cannot "
                           "be matched. To bring its stars over, open it, copy them, and paste them here.")));
}

} // namespace

void addCompareActions(ActionRegistry& actions, Workspace& workspace, MapView& map, ChangesPanel& panel,
                       QDockWidget* dock)
{
    LiveComparison& comparison = panel.comparison();
    const Document& document = workspace.document();
    QWidget* window = dock->parentWidget();
    new LiveChangeMarks(comparison, map);
    QObject::connect(&comparison, &LiveComparison::begun, dock, [dock] { Docks::reveal(dock); });

    QMenu* menu = actions.menu(Menu::File);
    QAction* withSaved = actions.add(
        menu,
        {"compare-saved", Tr::tr("&Compare with Saved File"), Tr::tr("Show what has changed since the last save")},
        [&, window] { compareWithSaved(document, comparison, window); });
    actions.add(menu,
                {"compare-other", Tr::tr("Compare with Anot&her File…"),
                 Tr::tr("Show how the open galaxy differs from another file")},
                [&, window] { compareWithOther(workspace.galaxy(), comparison, window); });
    QAction* end = actions.add(
        menu, {"end-comparison", Tr::tr("En&d Comparison"), Tr::tr("Stop comparing, and take the marks off the map")},
        [&] { comparison.end(); });
    actions.add(menu, {"merge", Tr::tr("Mer&ge…"), Tr::tr("Bring in what someone changed in a copy of this galaxy")},
                [&, window] { merge(workspace, comparison, window); });
    QAction* git = actions.add(menu,
                               {"set-up-git", Tr::tr("Set &Up Git…"),
                                Tr::tr("Make git compare and merge the galaxies in this file's repository")},
                               [&, window] { offerGitSetup(window, document.path()); });
    menu->addSeparator();
    menu->addAction(actions.list({"quit"}).front()); // Adding it again moves it to the end.

    const auto follow = [&, withSaved, git, end] {
        withSaved->setEnabled(!document.path().isEmpty());
        git->setEnabled(!document.path().isEmpty());
        end->setEnabled(comparison.isActive());
    };
    QObject::connect(&document, &Document::statusChanged, dock, follow);
    QObject::connect(&comparison, &LiveComparison::changed, dock, follow);
    follow();
}

} // namespace starwright
