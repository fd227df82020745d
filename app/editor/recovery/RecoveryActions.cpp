#include "editor/recovery/RecoveryActions.h"

#include "editor/actions/ActionRegistry.h"
#include "editor/compare/MergeDialog.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/dialogs/Operations.h"
#include "editor/recovery/RecoveryDialog.h"
#include "editor/recovery/VersionsDialog.h"
#include "editor/shell/Workspace.h"
#include "merge/Difference.h"

#include <QMenu>
#include <QScopedValueRollback>

#include <algorithm>

namespace starwright {

RecoveryActions::RecoveryActions(ActionRegistry& actions, Workspace& workspace, std::function<bool()> mayDiscard,
                                 QWidget* window)
    : QObject(window)
    , m_workspace(workspace)
    , m_mayDiscard(std::move(mayDiscard))
    , m_window(window)
    , m_keeper(workspace.document())
{
    QMenu* menu = actions.menu(Menu::File);
    QAction* restore = actions.add(
        menu, {"restore-version", tr("Restore Earlier &Version…"), tr("Go back to the galaxy before a recent save")},
        [this] { restoreEarlierVersion(); });
    QAction* recover = actions.add(
        menu, {"recover", tr("Recover Unsaved &Work…"), tr("Bring back what was unsaved when Starwright stopped")},
        [this] {
            if (!offerAll())
                Q_EMIT m_workspace.reported({tr("There is no unsaved work to recover.")});
        });
    menu->insertActions(menu->actions().value(menu->actions().indexOf(actions.list({"save-as"}).front()) + 1),
                        {restore, recover});

    const Document& document = workspace.document();
    restore->setEnabled(false);
    connect(&document, &Document::statusChanged, restore,
            [&document, restore] { restore->setEnabled(document.file().has_value()); });
    connect(&document, &Document::replaced, this, &RecoveryActions::offerForOpenFile, Qt::QueuedConnection);
    connect(&m_keeper, &WorkKeeper::recoveryFailed, this, [this](const QString& cause) {
        m_workspace.warn(
            Error(tr("Unsaved work cannot be kept for recovery after a crash, so save often. %1").arg(cause)));
    });
    connect(&m_keeper, &WorkKeeper::versionFailed, this, [this](const QString& cause) {
        m_workspace.warn(Error(tr("The galaxy was saved, but the version before it was not kept. %1").arg(cause)));
    });
}

bool RecoveryActions::offerAll()
{
    const std::vector<UnsavedWork> found = find();
    offer(found);
    return !found.empty();
}

std::vector<UnsavedWork> RecoveryActions::find()
{
    if (WorkFolder::ids().isEmpty())
        return {};
    const QScopedValueRollback finding(m_isFinding, true);
    const auto found =
        runJob(m_window, tr("Looking for unsaved work"),
               [path = m_workspace.document().path()](Progress&) { return Result(findUnsavedWork(path)); });
    if (!found)
        Q_EMIT m_workspace.reported({.warnings = {found.error().message()}});
    return found ? found.value() : std::vector<UnsavedWork>();
}

void RecoveryActions::offerForOpenFile()
{
    const QString path = m_workspace.document().path();
    const auto isNew = [&](const QString& id) {
        const std::optional<WorkNote> note = m_offered.contains(id + path) ? std::nullopt : WorkFolder(id).note();
        return note && note->identity == m_workspace.galaxy().header().identity;
    };
    if (m_isFinding || path.isEmpty() || std::ranges::none_of(WorkFolder::ids(), isNew))
        return;
    std::vector<UnsavedWork> found = find();
    std::erase_if(found, [&](const UnsavedWork& work) { return QFileInfo(work.note.file.path) != QFileInfo(path); });
    offer(found);
}

void RecoveryActions::offer(const std::vector<UnsavedWork>& found)
{
    if (found.empty())
        return;
    for (const UnsavedWork& work : found) {
        m_offered.insert(work.id + work.note.file.path);
        m_offered.insert(work.id + m_workspace.document().path());
    }
    RecoveryDialog dialog(found, m_window);
    if (dialog.exec() == QDialog::Accepted && m_mayDiscard())
        recover(dialog.chosen());
}

void RecoveryActions::recover(const UnsavedWork& unsaved)
{
    const Result<RecoveredWork> result =
        runJob(m_window, tr("Recovering"), [&](Progress& progress) { return recoverWork(unsaved, progress); });
    if (!result)
        return showError(m_window, tr("The work could not be recovered."), result.error());
    const RecoveredWork& recovered = result.value();
    if (!recovered.saved) {
        m_workspace.document().reset(recovered.work);
        m_workspace.document().markModified();
    } else if (!putIntoFile(recovered, *recovered.saved)) {
        Q_EMIT m_workspace.reported({tr("The work is kept. File > Recover Unsaved Work offers it again.")});
        return;
    }
    if (recovered.folder) {
        m_keeper.takeOver(recovered.folder);
        Q_EMIT m_workspace.reported({tr("Recovered: %1.").arg(unsaved.note.summary)});
    } else {
        m_workspace.warn(Error(tr("This is only the chart and the stars that the work touched. "
                                  "The work is kept, in case its file comes back.")));
    }
}

bool RecoveryActions::putIntoFile(const RecoveredWork& recovered, const LoadedGalaxy& saved)
{
    m_workspace.document().reset(saved.galaxy, saved.file);
    if (recovered.ancestor) {
        const OtherCopy work{recovered.work, tr("Recovered Work"), recovered.ancestor};
        return MergeDialog(m_workspace, work, m_window).exec() == QDialog::Accepted;
    }
    return performOperation(m_workspace, m_window, tr("Recovering"), [&](const Galaxy& galaxy, Progress&) {
        Outcome outcome{changesBetween(galaxy, recovered.work)};
        outcome.changes.title = tr("Recover Unsaved Work");
        return outcome;
    });
}

void RecoveryActions::restoreEarlierVersion()
{
    if (runWithDialog(m_window, tr("Listing versions"), [this](Progress&) { m_keeper.waitForVersions(); }))
        VersionsDialog(m_workspace, m_window).exec();
}

} // namespace starwright
