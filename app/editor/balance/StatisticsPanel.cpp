#include "editor/balance/StatisticsPanel.h"

#include "core/Text.h"
#include "editor/balance/BarChart.h"
#include "editor/controls/ChoiceList.h"
#include "editor/shell/FollowGalaxy.h"
#include "editor/shell/Workspace.h"
#include "model/ShownUnit.h"
#include "query/QueryText.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace starwright {

using namespace Qt::StringLiterals;

StatisticsPanel::StatisticsPanel(Workspace& workspace)
    : AnalysisPanel(workspace, u"statistics"_s)
    , m_field(new ChoiceList)
    , m_back(new QPushButton(tr("Back")))
    , m_chart(new BarChart(tr("Stars by value")))
{
    m_field->setObjectName("statisticsField");
    m_field->setAccessibleName(tr("Field"));
    m_field->setToolTip(tr("The field to chart"));
    m_field->setFixedWidth(170);
    m_back->setToolTip(tr("Return to the filter from before the last click on a bar"));
    statusRow()->insertWidget(0, m_field);
    statusRow()->addWidget(m_back);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 6, 8, 6);
    rows->addLayout(statusRow());
    rows->addWidget(m_chart, 1);
    setFocusProxy(m_field);

    followGalaxy(workspace.document(), &GalaxyChange::fieldTable, this, &StatisticsPanel::listFields);
    connect(&workspace.document(), &Document::changed, this, &StatisticsPanel::invalidate);
    connect(&workspace.filter(), &Filter::changed, this, &StatisticsPanel::followFilter);
    connect(m_field, &QComboBox::currentIndexChanged, this, &StatisticsPanel::invalidate);
    connect(m_chart, &BarChart::chosen, this, &StatisticsPanel::narrowTo);
    connect(m_back, &QPushButton::clicked, this, &StatisticsPanel::widen);
    listFields();
    followFilter();
}

Worker::Job StatisticsPanel::makeJob()
{
    const Filter& filter = workspace().filter();
    const Galaxy& galaxy = workspace().galaxy();
    const Query query = filter.query().value();
    const Field field = galaxy.fields().find(m_field->currentData().toString().toStdString()).value();
    const auto known = filter.isBusy() ? std::nullopt : std::optional(filter.matches());
    return [this, galaxy, query, known, field, text = filter.text()](Progress& progress) {
        const StarSet stars = known ? *known : query.matches(galaxy, progress).value();
        return [this, text, count = stars.count(), bars = chartField(galaxy, stars, field, progress).value()] {
            m_chartedFilter = text;
            showBars(bars);
            setStatus(count == 0 ? tr("There are no stars to chart. Widen the filter.")
                                 : tr("Stars charted: %1. Click a bar to filter to it.").arg(displayCount(count)));
        };
    };
}

void StatisticsPanel::clearAnswer()
{
    showBars({});
}

void StatisticsPanel::listFields()
{
    const QVariant chosen = m_field->currentData();
    m_field->clear();
    for (const FieldInfo& field : workspace().galaxy().fields()) {
        if (field.visibility != FieldVisibility::Internal)
            m_field->addItem(shownLabel(field), toQString(field.name));
    }
    const int index = m_field->findData(chosen);
    m_field->setCurrentIndex(index >= 0 ? index : m_field->findData(u"class"_s));
}

void StatisticsPanel::showBars(std::vector<FieldBar> bars)
{
    m_bars = std::move(bars);
    BarChart::Bars shown{.namesBounds = !m_bars.empty() && !m_bars.front().tick.isEmpty()};
    for (const FieldBar& bar : m_bars) {
        shown.bars.push_back({shown.namesBounds ? bar.tick : bar.label, bar.count,
                              tr("%1: %2").arg(bar.label, tr("%Ln star(s)", nullptr, int(bar.count)))});
    }
    m_chart->setBars(std::move(shown));
}

void StatisticsPanel::narrowTo(int bar)
{
    const std::string charted = m_chartedFilter.toStdString();
    const std::vector<std::string> required = requirementsOf(charted);
    const auto isRequired = [&](const std::string& term) { return std::ranges::count(required, term) > 0; };
    if (m_bars[bar].count == 0 || std::ranges::all_of(requirementsOf(m_bars[bar].query), isRequired))
        return;
    Filter& filter = workspace().filter();
    const QString narrowed = toQString(bothOf(charted, m_bars[bar].query));
    if (narrowed != filter.text()) {
        m_narrowings.push_back({filter.text(), narrowed});
        filter.setQuery(narrowed);
    }
}

void StatisticsPanel::widen()
{
    const QString before = m_narrowings.back().before;
    m_narrowings.pop_back();
    m_back->setEnabled(!m_narrowings.empty());
    workspace().filter().setQuery(before);
}

void StatisticsPanel::followFilter()
{
    if (!m_narrowings.empty() && m_narrowings.back().after != workspace().filter().text())
        m_narrowings.clear();
    m_back->setEnabled(!m_narrowings.empty());
    invalidate();
}

} // namespace starwright
