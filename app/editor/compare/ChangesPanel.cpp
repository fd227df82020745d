#include "editor/compare/ChangesPanel.h"

#include "editor/compare/DetailList.h"
#include "editor/compare/LiveComparison.h"
#include "editor/controls/PlainTable.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

namespace starwright {
namespace {

StarSet changedStars(const GalaxyDifference& difference)
{
    return difference.added | difference.renamed | difference.moved | difference.edited;
}

} // namespace

ChangesPanel::ChangesPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_comparison(new LiveComparison(workspace.document(), this))
    , m_list(new DetailList(this))
    , m_summary(makeLabel(LabelRole::Strong))
    , m_caption(makeLabel(LabelRole::Hint))
    , m_select(new QPushButton(tr("Select Changed")))
    , m_end(new QPushButton(tr("End Comparison")))
    , m_table(makePlainTable(m_list))
{
    m_summary->setObjectName("changesSummary");
    m_summary->setWordWrap(true);
    m_caption->setObjectName("changesCaption");
    m_select->setToolTip(tr("Select the stars that were added, renamed, moved or edited"));
    m_end->setToolTip(tr("Stop comparing, and take the marks off the map"));
    // A lane's line names two stars, and needs more than a third of the width.
    m_table->horizontalHeader()->setSectionResizeMode(DetailList::Subject, QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setResizeContentsPrecision(200);
    m_table->horizontalHeader()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 56);
    m_table->horizontalHeader()->setStretchLastSection(true);
    setFocusProxy(m_table);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_summary);
    words->addWidget(m_caption);
    auto* bar = new QHBoxLayout;
    bar->addLayout(words, 1);
    bar->addWidget(m_select);
    bar->addWidget(m_end);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->addLayout(bar);
    layout->addWidget(m_table, 1);

    connect(m_table, &QTableView::clicked, this, &ChangesPanel::goTo);
    connect(m_table, &QTableView::activated, this, &ChangesPanel::goTo);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (value > 0 && value == m_table->verticalScrollBar()->maximum())
            m_comparison->fetchMore();
    });
    connect(m_select, &QPushButton::clicked, this, &ChangesPanel::selectChanged);
    connect(m_end, &QPushButton::clicked, m_comparison, &LiveComparison::end);
    connect(m_comparison, &LiveComparison::changed, this, &ChangesPanel::refresh);
    refresh();
}

bool ChangesPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Close)
        m_comparison->end();
    return false;
}

void ChangesPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (parentWidget())
        parentWidget()->installEventFilter(this);
}

void ChangesPanel::refresh()
{
    const std::shared_ptr<const Comparison>& current = m_comparison->current();
    if (!m_comparison->isActive())
        m_summary->setText(tr("Nothing is being compared"));
    else if (current)
        m_summary->setText(current->difference.summary());
    else
        m_summary->setText(m_comparison->error().isEmpty() ? tr("Comparing…") : m_comparison->error());
    m_caption->setText(m_comparison->isActive()
                           ? m_comparison->caption()
                           : tr("Choose Compare with Saved File or Compare with Another File in the File menu."));
    m_list->show(current);
    m_select->setEnabled(current && !changedStars(current->difference).isEmpty());
    m_end->setEnabled(m_comparison->isActive());
}

void ChangesPanel::goTo(const QModelIndex& index)
{
    const DifferenceDetail* detail = m_list->detail(index.row());
    if (!detail) {
        m_comparison->fetchMore();
        return;
    }
    if (!detail->star)
        return;
    const Galaxy& before = m_comparison->current()->before;
    if (const std::optional<Row> star = m_workspace.galaxy().rowOf(*detail->star)) {
        m_workspace.goToStar(*star);
    } else if (const std::optional<Row> gone = before.rowOf(*detail->star)) {
        m_workspace.document().select(std::nullopt);
        m_workspace.goTo({{}, {}, Place::Point{before.position(*gone)}});
    }
}

void ChangesPanel::selectChanged()
{
    m_workspace.document().selectStars({changedStars(m_comparison->current()->difference)});
}

} // namespace starwright
