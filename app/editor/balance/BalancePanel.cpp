#include "editor/balance/BalancePanel.h"

#include "core/Text.h"
#include "editor/balance/BarChart.h"
#include "editor/controls/ChoiceList.h"
#include "editor/controls/PlainTable.h"
#include "editor/filters/QueryEdit.h"
#include "editor/routes/DriveBox.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/FieldValues.h"
#include "review/BalanceCsv.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

#include <algorithm>

namespace starwright {

using namespace Qt::StringLiterals;

namespace {

constexpr std::size_t queryBoxes = 3;
/// More would leave no room for their counts.
constexpr int maxChartedBars = 18;

void describe(QWidget* control, const char* id, const QString& help)
{
    control->setObjectName(id);
    control->setAccessibleName(help);
    control->setToolTip(help);
}

} // namespace

/// The panel's answer: a start's name, and then a column for each query and limit.
class BalancePanel::Model : public QAbstractTableModel {
public:
    explicit Model(BalancePanel* panel)
        : QAbstractTableModel(panel)
        , m_workspace(panel->workspace())
        , m_answer(panel->m_answer)
    {
    }

    void replace(BalanceTable answer)
    {
        beginResetModel();
        m_answer = std::move(answer);
        endResetModel();
    }
    std::size_t queryOf(int column) const { return std::size_t(std::max(column - 1, 0)) / m_answer.jumps.size(); }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_answer.starts.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : 1 + int(m_answer.queries.size() * m_answer.jumps.size());
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        const int column = index.column();
        if (role == Qt::TextAlignmentRole && column > 0)
            return int(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole)
            return {};
        const BalanceTable::Start& start = m_answer.starts[index.row()];
        return column == 0 ? displayName(m_workspace.galaxy(), start.star)
                           : displayCount(start.counts[queryOf(column)][limitOf(column)]);
    }
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal)
            return {};
        if (role == Qt::TextAlignmentRole)
            return int((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom);
        if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
            return {};
        if (column == 0)
            return BalancePanel::tr("Start");
        const bool namesQuery = limitOf(column) == 0 || role == Qt::AccessibleTextRole;
        return (namesQuery ? toQString(m_answer.queries[queryOf(column)]) : QString()) + u'\n'
               + BalancePanel::tr("≤ %L1").arg(m_answer.jumps[limitOf(column)]);
    }

private:
    std::size_t limitOf(int column) const { return std::size_t(column - 1) % m_answer.jumps.size(); }

    Workspace& m_workspace;
    BalanceTable& m_answer;
};

BalancePanel::BalancePanel(Workspace& workspace, const LiveRoute& route)
    : TravelAnalysisPanel(workspace, route, u"balance"_s)
    , m_source(new ChoiceList)
    , m_startQuery(new QueryEdit(workspace))
    , m_jumps(new QLineEdit)
    , m_model(new Model(this))
    , m_table(makePlainTable(m_model))
    , m_chart(new BarChart(tr("Matches near each start")))
{
    m_table->setObjectName("balanceTable");
    m_table->setAccessibleName(tr("Matches near each start"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setResizeContentsPrecision(30);
    m_table->horizontalHeader()->setMaximumSectionSize(130);
    m_table->setMinimumHeight(7 * m_table->verticalHeader()->defaultSectionSize()); // The headings and five starts.
    auto* results = new QHBoxLayout;
    results->addWidget(m_table, 8);
    results->addWidget(m_chart, 5);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 6, 8, 2);
    rows->setSpacing(4);
    rows->addLayout(makeForm());
    rows->addLayout(results, 1);
    rows->addLayout(statusRow());
    setFocusProxy(m_source);

    connect(&workspace.document(), &Document::changed, this, &BalancePanel::invalidate);
    connect(&workspace.document(), &Document::selectionChanged, this, [this] {
        if (source() == Source::Selection)
            invalidate();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &BalancePanel::showChart);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& cell) { visit(cell.row()); });
    connect(m_chart, &BarChart::chosen, this,
            [this](int bar) { visit(m_firstCharted + bar / int(m_answer.jumps.size())); });
}

QLayout* BalancePanel::makeForm()
{
    const BalanceRequest defaults;
    m_source->addItems({tr("Capitals"), tr("Selection"), tr("Query")});
    describe(m_source, "balanceStarts", tr("The stars to compare"));
    m_startQuery->setEnabled(false);
    m_startQuery->setPlaceholderText(tr("tags = start"));
    describe(m_startQuery, "balanceStartQuery", tr("The query that the starts match"));
    QStringList limits;
    for (const int jumps : defaults.jumps)
        limits.append(QString::number(jumps));
    m_jumps->setText(limits.join(u", "));
    describe(m_jumps, "balanceJumps", tr("Count within so many jumps of each start"));
    auto* starts = new QHBoxLayout;
    starts->addWidget(m_source);
    starts->addWidget(m_startQuery, 1);
    auto* counted = new QHBoxLayout;
    counted->setSpacing(4);
    for (std::size_t index = 0; index < queryBoxes; ++index) {
        QLineEdit* query = m_queries.emplace_back(new QueryEdit(workspace()));
        query->setText(index < defaults.queries.size() ? toQString(defaults.queries[index]) : QString());
        query->setPlaceholderText(tr("Another query"));
        describe(query, "balanceQuery", tr("A query whose matches are counted"));
        counted->addWidget(query);
        connect(query, &QLineEdit::textChanged, this, &BalancePanel::invalidate);
    }
    for (const QLineEdit* edit : {m_startQuery, m_jumps})
        connect(edit, &QLineEdit::textChanged, this, &BalancePanel::invalidate);
    connect(m_source, &QComboBox::currentIndexChanged, this, [this] {
        m_startQuery->setEnabled(source() == Source::Query);
        invalidate();
    });

    auto* form = new QGridLayout;
    form->setHorizontalSpacing(8);
    form->addWidget(makeLabel(LabelRole::Plain, tr("Starts")), 0, 0);
    form->addLayout(starts, 0, 1);
    form->addWidget(makeLabel(LabelRole::Plain, tr("Drive")), 0, 2);
    form->addWidget(driveBox(), 0, 3);
    form->addWidget(makeLabel(LabelRole::Plain, tr("Count")), 1, 0);
    form->addLayout(counted, 1, 1);
    form->addWidget(makeLabel(LabelRole::Plain, tr("Jumps")), 1, 2);
    form->addWidget(m_jumps, 1, 3);
    form->setColumnStretch(1, 1);
    return form;
}

Worker::Job BalancePanel::makeJob()
{
    const Galaxy& galaxy = workspace().galaxy();
    BalanceRequest request{{}, driveBox()->drive(), {}, parseJumpLimits(m_jumps->text()).value()};
    for (const QLineEdit* query : m_queries) {
        if (const QString text = query->text().trimmed(); !text.isEmpty())
            request.queries.push_back(text.toStdString());
    }
    std::optional<Query> startQuery;
    if (source() == Source::Query) {
        if (m_startQuery->text().trimmed().isEmpty())
            throw Error(tr("Type a query that the starts match."));
        startQuery = Query::parse(m_startQuery->text().toStdString(), galaxy.chart()).value();
    } else {
        const bool usesCapitals = source() == Source::Capitals;
        request.starts = usesCapitals ? capitalStars(galaxy) : workspace().document().selection().stars;
        if (request.starts.isEmpty()) {
            throw Error(usesCapitals ? tr("No faction has a capital. Take the starts from the selection or a query.")
                                     : tr("Select the stars to compare."));
        }
    }
    return [this, galaxy, request, startQuery](Progress& progress) mutable {
        if (startQuery)
            request.starts = startQuery->matches(galaxy, progress).value();
        return [this, answer = compareStarts(galaxy, request, progress).value()] { showAnswer(answer); };
    };
}

void BalancePanel::clearAnswer()
{
    showAnswer({});
}

std::string BalancePanel::csv() const
{
    return balanceCsv(workspace().galaxy(), m_answer);
}

BalancePanel::Source BalancePanel::source() const
{
    return Source(m_source->currentIndex());
}

void BalancePanel::showAnswer(BalanceTable answer)
{
    const QModelIndex current = m_table->currentIndex();
    m_model->replace(std::move(answer));
    m_table->setCurrentIndex(m_model->index(current.row(), current.column()));
    showChart();
}

void BalancePanel::showChart()
{
    BarChart::Bars shown;
    if (hasAnswer()) {
        const QModelIndex current = m_table->currentIndex();
        const std::size_t query = m_model->queryOf(current.column());
        const int run = std::max(maxChartedBars / int(m_answer.jumps.size()), 1);
        m_firstCharted = std::max(current.row(), 0) / run * run;
        const int end = std::min(m_firstCharted + run, int(m_answer.starts.size()));
        for (int line = m_firstCharted; line < end; ++line) {
            const BalanceTable::Start& start = m_answer.starts[line];
            shown.groups.append(displayName(workspace().galaxy(), start.star));
            for (std::size_t limit = 0; limit < m_answer.jumps.size(); ++limit) {
                const QString jumps = displayCount(m_answer.jumps[limit]);
                const std::int64_t count = start.counts[query][limit];
                shown.bars.push_back(
                    {jumps, count, tr("%1: %2 by jump %3").arg(shown.groups.back(), displayCount(count), jumps)});
            }
        }
        setStatus(tr("Charted: \"%1\", for starts %2 to %3 of %4. Click a cell to chart its query.")
                      .arg(toQString(m_answer.queries[query]), displayCount(m_firstCharted + 1), displayCount(end),
                           displayCount(std::ssize(m_answer.starts))));
    }
    m_chart->setBars(std::move(shown));
}

void BalancePanel::visit(int line)
{
    // Going to a star selects it, which would change the starts.
    const Row star = m_answer.starts[line].star;
    if (source() == Source::Selection)
        workspace().goTo({{}, {}, Place::Point{workspace().galaxy().position(star)}});
    else
        workspace().goToStar(star);
}

} // namespace starwright
