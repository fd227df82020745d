#include "editor/compare/MergeDialog.h"

#include "editor/compare/AncestorBox.h"
#include "editor/compare/ConflictList.h"
#include "editor/compare/ConflictsPage.h"
#include "editor/compare/DetailList.h"
#include "editor/controls/PlainTable.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "merge/UnknownBase.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

namespace starwright {
namespace {

constexpr int incomingTab = 0;
constexpr int conflictsTab = 1;

} // namespace

MergeDialog::MergeDialog(Workspace& workspace, OtherCopy theirs, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_theirs(std::move(theirs))
    , m_conflicts(new ConflictList(this))
    , m_incoming(new DetailList(this))
    , m_conflictsPage(new ConflictsPage(*m_conflicts))
    , m_tabs(new QTabWidget)
    , m_summary(makeLabel(LabelRole::Strong))
    , m_status(makeLabel(LabelRole::Hint))
    , m_problem(makeLabel(LabelRole::Problem))
    , m_merge(new QPushButton(tr("Merge")))
{
    setWindowTitle(tr("Merge %1").arg(m_theirs.name));
    m_summary->setObjectName("mergeSummary");
    m_summary->setWordWrap(true);
    m_status->setObjectName("mergeStatus");
    m_problem->setObjectName("problem");
    m_merge->setObjectName("merge");
    m_tabs->addTab(makePlainTable(m_incoming), tr("What Comes In"));
    m_tabs->addTab(m_conflictsPage, {});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_merge, QDialogButtonBox::AcceptRole);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 14);
    layout->setSpacing(10);
    if (m_asksForAncestor) {
        auto* box = new AncestorBox(workspace.document().path());
        layout->addWidget(box);
        connect(box, &AncestorBox::changed, this, [this, box] {
            m_theirs.ancestor = box->ancestor();
            m_questions = box->questions();
            startAfresh();
        });
    }
    layout->addWidget(m_summary);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_status);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    m_merge->setDefault(true);
    resize(880, 560);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_conflicts, &ConflictList::chosen, this, &MergeDialog::startPreview);
    startAfresh();
}

bool MergeDialog::run(Workspace& workspace, LiveComparison& comparison, const OtherCopy& theirs, QWidget* parent)
{
    const Galaxy before = workspace.galaxy();
    if (MergeDialog(workspace, theirs, parent).exec() != QDialog::Accepted)
        return false;
    comparison.begin({before, tr("Since before the merge with %1.").arg(theirs.name)});
    return true;
}

void MergeDialog::accept()
{
    if (!m_ready)
        return;
    const Report report{tr("Merged %1.").arg(m_theirs.name), m_ready->notes};
    const Result<Done> done =
        tryOperation(m_workspace, this, tr("Merging"),
                     [&, &changes = m_ready->changes](const Galaxy&, Progress&) { return Outcome{changes, report}; });
    if (done)
        QDialog::accept();
    else if (!done.error().isCancellation())
        showStatus(done.error().message(), true);
}

/// Choices that were made with one ancestor mean something else with another.
void MergeDialog::startAfresh()
{
    m_conflicts->clear();
    m_conflictsPage->setAncestorShown(m_theirs.ancestor.has_value());
    m_incoming->show(nullptr);
    m_tabs->setTabVisible(conflictsTab, false);
    m_summary->setText(tr("Comparing…"));
    showStatus({}, false);
    startPreview();
}

void MergeDialog::startPreview()
{
    m_ready.reset();
    m_merge->setEnabled(false);
    m_worker.start([this, ours = m_workspace.galaxy(), theirs = m_theirs, choices = m_conflicts->choices(),
                    isInDoubt = m_asksForAncestor, questions = m_questions](Progress& progress) {
        Result<MergePreview> preview = attempt([&] {
            if (isInDoubt && theirs.ancestor)
                checkCouldBeBase(*theirs.ancestor, ours, theirs.galaxy).value();
            return MergePreview::of(theirs.ancestor, ours, theirs.galaxy, choices, questions, progress).value();
        });
        return [this, preview = std::move(preview)]() mutable { showPreview(std::move(preview)); };
    });
}

void MergeDialog::showPreview(Result<MergePreview> preview)
{
    if (!preview) {
        m_summary->setText(tr("These cannot be merged"));
        showStatus(preview.error().message(), true);
        return;
    }
    MergeOutcome& outcome = preview->outcome;
    const GalaxyDifference& incoming = preview->incoming->difference;
    m_summary->setText(incoming.isEmpty() ? tr("Nothing comes in") : tr("Coming in: %1").arg(incoming.summary()));
    m_incoming->show(preview->incoming);

    const bool hadConflicts = m_conflicts->rowCount() > 0;
    const bool isCutShort = std::ssize(outcome.conflicts) < outcome.conflictCount;
    m_conflicts->show(std::move(outcome.conflicts));
    m_tabs->setTabText(conflictsTab, tr("Conflicts (%L1)").arg(outcome.conflictCount));
    m_tabs->setTabVisible(conflictsTab, outcome.conflictCount > 0);
    if (!hadConflicts)
        m_tabs->setCurrentIndex(outcome.conflictCount > 0 ? conflictsTab : incomingTab);

    QStringList status = outcome.notes;
    if (isCutShort)
        status.prepend(tr("Only the first conflicts are listed."));
    if (outcome.unsettledCount > 0) {
        status.prepend(tr("%Ln conflict(s) left to settle. Click the value that should win.", nullptr,
                          int(outcome.unsettledCount)));
    } else {
        status.prepend(tr("Ready to merge. Undo takes it all back."));
        m_ready = std::move(outcome);
    }
    showStatus(status.join(u' '), false);
    m_merge->setEnabled(m_ready.has_value());
}

void MergeDialog::showStatus(const QString& text, bool isProblem)
{
    (isProblem ? m_problem : m_status)->setText(text);
    m_problem->setVisible(isProblem);
    m_status->setVisible(!isProblem);
}

} // namespace starwright
