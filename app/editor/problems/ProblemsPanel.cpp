#include "editor/problems/ProblemsPanel.h"

#include "editor/dialogs/Operations.h"
#include "editor/problems/DesignRuleDialog.h"
#include "editor/problems/FindingDetail.h"
#include "editor/problems/FindingList.h"
#include "editor/problems/LiveReview.h"
#include "editor/routes/LiveRoute.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "ops/chart/DesignRules.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace starwright {

ProblemsPanel::ProblemsPanel(Workspace& workspace, const LiveRoute& route)
    : m_workspace(workspace)
    , m_route(route)
    , m_review(new LiveReview(workspace.document(), this))
    , m_summary(makeLabel(LabelRole::Hint))
    , m_edit(new QPushButton(tr("Edit Rule…")))
    , m_remove(new QPushButton(tr("Remove Rule")))
    , m_empty(makeLabel(LabelRole::Hint,
                        tr("A rule states what must stay true, such as that the starter drive cannot reach the "
                           "endgame. It is checked again after every edit. Click Add Rule to make one.")))
    , m_list(new FindingList)
    , m_detail(new FindingDetail(workspace))
{
    auto* add = new QPushButton(tr("Add Rule…"));
    add->setToolTip(tr("State something that must stay true of the galaxy"));
    m_edit->setToolTip(tr("Change the chosen rule"));
    m_remove->setToolTip(tr("Remove the chosen rule (Delete)"));
    m_summary->setObjectName("problemsSummary");
    m_summary->setWordWrap(false);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setContentsMargins(60, 0, 60, 0);
    m_detail->setFixedWidth(fontMetrics().averageCharWidth() * 31);
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_summary, 1);
    for (QPushButton* button : {add, m_edit, m_remove})
        bar->addWidget(button);
    auto* body = new QHBoxLayout;
    body->setSpacing(10);
    body->addWidget(m_empty, 1);
    body->addWidget(m_list, 1);
    body->addWidget(m_detail);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->addLayout(bar);
    layout->addLayout(body, 1);
    setFocusProxy(m_list);

    connect(add, &QPushButton::clicked, this, &ProblemsPanel::addRule);
    connect(m_edit, &QPushButton::clicked, this, &ProblemsPanel::editRule);
    connect(m_remove, &QPushButton::clicked, this, &ProblemsPanel::removeRule);
    connect(m_list, &FindingList::chosenChanged, this, &ProblemsPanel::showChosen);
    connect(m_list, &FindingList::visitWanted, m_detail, &FindingDetail::visit);
    connect(m_list, &FindingList::removalWanted, this, &ProblemsPanel::removeRule);
    connect(m_list, &FindingList::doubleClicked, this, &ProblemsPanel::editRule, Qt::QueuedConnection);
    connect(m_review, &LiveReview::findingsChanged, this, &ProblemsPanel::showFindings);
    connect(m_review, &LiveReview::busyChanged, this, &ProblemsPanel::showSummary);
    connect(&workspace.document(), &Document::replaced, this, [this] { m_list->choose({}); });
    showChosen();
}

std::shared_ptr<const Finding> ProblemsPanel::shown() const
{
    return m_isActive ? m_list->chosen() : nullptr;
}

void ProblemsPanel::setActive(bool isActive)
{
    m_isActive = isActive;
    m_review->setProblemsWanted(isActive);
    Q_EMIT shownChanged();
}

void ProblemsPanel::visitFirst()
{
    if (const SharedFindings findings = m_review->findings(); !findings.empty()) {
        m_list->choose(findings.front()->key);
        m_list->setFocus();
        m_detail->visit();
    }
}

bool ProblemsPanel::addRule()
{
    const Journey& planned = m_route.journey();
    return runDialog({.kind = m_route.hasEnds() && !m_route.isFound() ? DesignRule::Kind::NoRoute
                              : m_route.hasEnds()                     ? DesignRule::Kind::Route
                                                                      : DesignRule::Kind::Count,
                      .min = 1,
                      .journey = {.stops = {planned.stops.front(), planned.stops.back()},
                                  .drive = planned.drive,
                                  .avoid = planned.avoid},
                      .jumps = 3});
}

void ProblemsPanel::editRule()
{
    if (const std::shared_ptr<const Finding> finding = shown(); finding && finding->rule)
        runDialog(*finding->rule);
}

void ProblemsPanel::removeRule()
{
    if (const std::shared_ptr<const Finding> finding = shown(); finding && finding->rule) {
        performOperation(m_workspace, this, tr("Remove Rule"), [&](const Galaxy& galaxy, Progress&) {
            return starwright::removeRule(galaxy, finding->rule->name);
        });
    }
}

bool ProblemsPanel::runDialog(const DesignRule& rule)
{
    DesignRuleDialog dialog(m_workspace, rule, m_route.journey().drive, parentWidget());
    if (dialog.exec() != QDialog::Accepted)
        return false;
    m_list->choose(uncheckedFinding(dialog.rule())->key);
    return true;
}

void ProblemsPanel::showFindings()
{
    // While it is hidden, the list is emptied once so that it holds no rows of a galaxy that has gone.
    if (m_isActive || m_list->topLevelItemCount() > 0)
        m_list->setFindings(m_isActive ? m_review->findings() : SharedFindings());
    showSummary();
}

void ProblemsPanel::showChosen()
{
    const std::shared_ptr<const Finding> finding = m_list->chosen();
    const bool isEmpty = m_list->topLevelItemCount() == 0;
    m_empty->setVisible(isEmpty);
    m_list->setVisible(!isEmpty);
    m_detail->setVisible(!isEmpty);
    m_detail->setFinding(finding);
    for (QPushButton* button : {m_edit, m_remove})
        button->setEnabled(finding && finding->rule);
    Q_EMIT shownChanged();
}

void ProblemsPanel::showSummary()
{
    if (m_review->isBusy()) {
        m_summary->setText(tr("Checking…"));
        return;
    }
    const int rules = int(m_workspace.galaxy().chart().rules.size());
    const int broken = m_review->brokenRuleCount();
    const int problems = int(m_review->findings().size()) - rules;
    const QStringList sentences{broken > 0  ? tr("%Ln broken rule(s).", nullptr, broken)
                                : rules > 0 ? tr("Every rule holds.")
                                            : tr("There are no rules yet."),
                                problems > 0 ? tr("%Ln problem(s) found.", nullptr, problems)
                                             : tr("No problems found.")};
    m_summary->setText(sentences.join(u' '));
}

} // namespace starwright
