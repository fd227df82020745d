#include "editor/names/RenameDialog.h"

#include "core/Text.h"
#include "editor/controls/PlainTable.h"
#include "editor/controls/ScopeBox.h"
#include "editor/controls/TextTableModel.h"
#include "editor/dialogs/Operations.h"
#include "editor/names/NamingEditor.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/FieldValues.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace starwright {

RenameDialog::RenameDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Rename Stars"), tr("Rename"), parent)
    , m_workspace(workspace)
    , m_scope(new ScopeBox(workspace))
    , m_naming(new NamingEditor(workspace))
    , m_includesHandGiven(new QCheckBox(tr("Also replace names that were typed or imported")))
    , m_shuffle(new QPushButton(themeIcon("dice"), tr("Shuffle")))
    , m_preview(new TextTableModel({tr("Old name"), tr("New name")}, this))
    , m_table(makePlainTable(m_preview))
    , m_counts(makeLabel(LabelRole::Strong))
    , m_remarks(makeLabel(LabelRole::Problem))
{
    m_shuffle->setAutoDefault(false);
    m_shuffle->setToolTip(tr("Draw other names in the same style"));
    m_table->setFixedSize(540, 260);
    m_counts->setObjectName("counts");
    m_remarks->setObjectName("remarks");
    // Room is kept for remarks, so that the dialog holds still while a pattern is typed.
    auto* verdict = new QWidget;
    verdict->setFixedHeight(4 * fontMetrics().lineSpacing() + 8);
    auto* lines = new QVBoxLayout(verdict);
    lines->setContentsMargins({});
    lines->setSpacing(4);
    lines->addWidget(m_counts);
    lines->addWidget(m_remarks, 1);
    m_remarks->setAlignment(Qt::AlignTop);
    auto* options = new QHBoxLayout;
    options->addWidget(m_includesHandGiven, 1);
    options->addWidget(m_shuffle);
    form().addRow(tr("Stars"), m_scope);
    form().addRow(m_naming);
    form().addRow(options);
    form().addRow(m_table);
    form().addRow(verdict);

    connect(m_scope, &QComboBox::currentIndexChanged, this, &RenameDialog::startPlanning);
    connect(m_naming, &NamingEditor::edited, this, &RenameDialog::startPlanning);
    connect(m_includesHandGiven, &QCheckBox::toggled, this, &RenameDialog::startPlanning);
    connect(m_shuffle, &QPushButton::clicked, this, [this] {
        ++m_seed;
        startPlanning();
    });
    startPlanning();
}

Result<RenameStars> RenameDialog::request() const
{
    return attempt([this] {
        return RenameStars{m_scope->scope().value(), m_naming->naming(), m_seed, m_includesHandGiven->isChecked()};
    });
}

void RenameDialog::startPlanning()
{
    const Naming naming = m_naming->naming();
    const auto* patterned = std::get_if<PatternNames>(&naming);
    m_shuffle->setEnabled(std::holds_alternative<StyledNames>(naming)
                          || (patterned && foldCase(patterned->pattern).find("style:") != std::string::npos));
    m_plan.reset();
    m_table->setEnabled(false);
    m_counts->setText(tr("Working out the names…"));
    setReady(true);
    m_worker.start([this, galaxy = m_workspace.galaxy(), wanted = request()](Progress& progress) {
        Result<RenamePlan> plan = wanted ? planRename(galaxy, wanted.value(), progress) : wanted.error();
        return [this, plan = std::move(plan)]() mutable { showPlan(std::move(plan)); };
    });
}

void RenameDialog::showPlan(Result<RenamePlan> plan)
{
    m_table->setEnabled(true);
    const NewNames none;
    const NewNames& fresh = plan ? plan->changes : none;
    constexpr std::size_t maxLines = 500'000; // A table's header takes time for every line, shown or not.
    const std::span shown = std::span(fresh.rows).first(std::min(fresh.rows.size(), maxLines));
    m_preview->show(int(shown.size()), [&galaxy = m_workspace.galaxy(), rows = std::vector(shown.begin(), shown.end()),
                                        names = fresh.names](int line) {
        return QStringList{displayName(galaxy, rows[line]), toQString(names[line])};
    });
    QStringList remarks = plan ? fresh.warnings : QStringList(plan.error().message());
    if (shown.size() < fresh.rows.size())
        remarks.append(tr("The table lists only the first %1.").arg(displayCount(std::ssize(shown))));
    m_remarks->setText(remarks.join(u' '));
    setReady(m_preview->rowCount() > 0);
    m_counts->clear();
    if (!plan)
        return;
    m_counts->setText(tr("To rename: %1   ·   Hand-given names spared: %2   ·   Locked: %3")
                          .arg(displayCount(std::ssize(fresh.rows)), displayCount(plan->sparedCount),
                               displayCount(plan->lockedCount)));
    m_plan = std::move(plan).value();
}

bool RenameDialog::run()
{
    // Whoever does not wait for the preview gets the names that it would have shown.
    m_worker.abandon();
    const auto rename = [plan = m_plan, wanted = request().value()](const Galaxy& galaxy, Progress& progress) {
        return plan ? renameStars(galaxy, *plan) : renameStars(galaxy, wanted, progress);
    };
    const Result<Done> done = tryOperation(m_workspace, this, windowTitle(), rename);
    if (!done && !m_plan)
        startPlanning();
    done.value();
    return true;
}

} // namespace starwright
