#include "editor/problems/FindingDetail.h"

#include "core/Text.h"
#include "editor/actions/Menus.h"
#include "editor/controls/IconButton.h"
#include "editor/dialogs/Operations.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Workspace.h"
#include "ops/ProblemFixes.h"
#include "view/Moves.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace starwright {
namespace {

/// The list may be an edit behind, so the problem is found afresh.
Result<Outcome> fixAsItIsNow(const Galaxy& galaxy, const Problem& listed, Progress& progress)
{
    const std::vector<Problem> problems = findProblems(galaxy, listed.kind, progress).value();
    for (const Problem& problem : problems) {
        if (problem.subject == listed.subject && problem.fixLabel == listed.fixLabel)
            return fixProblem(galaxy, problem, progress);
    }
    return Error(FindingDetail::tr("That problem has changed since it was listed, so nothing was done."));
}

} // namespace

FindingDetail::FindingDetail(Workspace& workspace)
    : m_workspace(workspace)
    , m_demand(makeLabel(LabelRole::Hint))
    , m_sentence(makeLabel(LabelRole::Plain))
    , m_previous(makeIconButton("previousSpot", "back", tr("Go to the previous spot")))
    , m_place(makeLabel(LabelRole::Plain))
    , m_next(makeIconButton("nextSpot", "forward", tr("Go to the next spot")))
    , m_select(new QPushButton(tr("Select")))
    , m_fix(new QPushButton)
{
    followKeys(this, [this] {
        for (const auto& [button, id] : {std::pair(m_previous, "previous-spot"), {m_next, "next-spot"}})
            button->setToolTip(Tr::tr("%1 (%2)").arg(button->accessibleName(), keyOf(id)));
    });
    m_sentence->setObjectName("findingSentence");
    m_place->setObjectName("findingPlace");
    m_select->setToolTip(tr("Select all the stars that this is about"));
    m_fix->setObjectName("findingFix");
    m_fix->setToolTip(tr("Fix this problem, as one step that can be undone"));

    auto* words = new QWidget;
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    for (QLabel* label : {m_demand, m_sentence}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setWordWrap(true);
        lines->addWidget(label);
    }
    lines->addStretch();
    auto* steps = new QHBoxLayout;
    steps->setSpacing(2);
    steps->addWidget(m_previous);
    steps->addWidget(m_place);
    steps->addWidget(m_next);
    steps->addStretch();
    steps->addWidget(m_select);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(Docks::scrolling(words), 1);
    column->addLayout(steps);
    column->addWidget(m_fix);

    connect(m_previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { step(1); });
    connect(m_select, &QPushButton::clicked, this, &FindingDetail::selectStars);
    connect(m_fix, &QPushButton::clicked, this, &FindingDetail::fix);
    showFinding();
}

void FindingDetail::setFinding(std::shared_ptr<const Finding> finding)
{
    // When a spot has been mended, the next one moves into its place. So the count goes on from the one before.
    const bool isSame = finding && m_finding && finding->key == m_finding->key;
    if (isSame && m_spot && finding->spots().size() < m_finding->spots().size())
        m_spot = std::min(*m_spot, std::ssize(finding->spots())) - 1;
    if (!isSame || m_spot == -1)
        m_spot.reset();
    m_finding = std::move(finding);
    showFinding();
}

void FindingDetail::visit()
{
    if (!m_finding || m_finding->spots().empty())
        return;
    if (m_finding->problem || m_finding->spots().size() == 1) {
        step(0);
        return;
    }
    const bool isWay = m_finding->gap || !m_finding->route.empty();
    const StarSet stars = isWay ? StarSet::of(m_finding->spots()) : m_finding->stars.stars();
    // The tags need room, and a gap the stars on either side.
    m_workspace.frame(stars, m_finding->gap ? 2.5 : 1.4);
}

void FindingDetail::step(int direction)
{
    if (!m_finding || m_finding->spots().empty())
        return;
    const std::ptrdiff_t count = std::ssize(m_finding->spots());
    m_spot = ((m_spot ? *m_spot + direction : std::min(direction, 0)) + count) % count;
    m_workspace.goToStar(m_finding->spots()[*m_spot]);
    showFinding();
}

void FindingDetail::fix()
{
    if (!m_finding || !m_finding->problem || m_finding->problem->fixLabel.isEmpty())
        return;
    performOperation(m_workspace, this, m_finding->problem->fixLabel,
                     [finding = m_finding](const Galaxy& galaxy, Progress& progress) {
                         return fixAsItIsNow(galaxy, *finding->problem, progress);
                     });
}

void FindingDetail::selectStars()
{
    m_workspace.document().selectStars({m_finding->stars.stars()});
}

void FindingDetail::showFinding()
{
    const QString demand =
        m_finding ? m_finding->demand : tr("Click a line to see it on the map. Escape takes the marks away.");
    m_demand->setText(demand);
    m_demand->setVisible(!demand.isEmpty());
    m_sentence->setText(m_finding ? m_finding->sentence : QString());

    const std::ptrdiff_t count = m_finding ? std::ssize(m_finding->spots()) : 0;
    m_place->setText(m_spot ? tr("%1 of %2").arg(displayCount(*m_spot + 1), displayCount(count))
                            : tr("%Ln spot(s)", nullptr, int(count)));
    for (QWidget* control : std::initializer_list<QWidget*>{m_previous, m_place, m_next})
        control->setVisible(count > 0);
    m_select->setVisible(m_finding && m_finding->stars.count() > 0);
    m_fix->setText(m_finding && m_finding->problem ? menuText(m_finding->problem->fixLabel) : QString());
    m_fix->setVisible(!m_fix->text().isEmpty());
}

} // namespace starwright
