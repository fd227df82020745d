#include "editor/exchange/ExportScopeRows.h"

#include "core/Text.h"
#include "editor/dialogs/ScopeJobs.h"
#include "editor/filters/QueryEdit.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "query/StarMentions.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace starwright {
namespace {

constexpr int maxListedIds = 100'000;

/// The query that made the selection, or else one that lists its ids.
Result<std::string> selectionQuery(Workspace& workspace)
{
    const Scope selection = selectionScope(workspace);
    if (selection.query)
        return *selection.query;
    if (selection.stars.count() > maxListedIds) {
        return Error(ExportScopeRows::tr("A selection made by hand can be exported with up to %L1 stars. Give these a "
                                         "tag, and export those that match it.")
                         .arg(maxListedIds));
    }
    std::string ids;
    for (const Row star : selection.stars.rows())
        ids += (ids.empty() ? "" : ", ") + std::to_string(std::int32_t(workspace.galaxy().id(star)));
    return "id in (" + ids + ")";
}

} // namespace

ExportScopeRows::ExportScopeRows(Workspace& workspace, QFormLayout& form)
    : QObject(&form)
    , m_workspace(workspace)
    , m_form(form)
    , m_source(new QComboBox)
    , m_query(new QueryEdit(workspace))
    , m_fault(makeLabel(LabelRole::Problem))
    , m_selection(selectionQuery(workspace))
{
    m_source->setObjectName("exportStars");
    m_query->setObjectName("exportQuery");
    m_query->setAccessibleName(tr("Query"));
    m_query->setPlaceholderText(tr("Such as: station and class in (G, K)"));
    m_fault->setObjectName("filterFault");
    m_source->addItem(tr("All (%L1)").arg(workspace.galaxy().starCount()), int(Source::All));
    if (const Result<Query> filter = workspace.filter().query(); !filter || !filter->matchesEverything())
        m_source->addItem(QString(), int(Source::Filter));
    if (const StarSet& selected = workspace.document().selection().stars; !selected.isEmpty())
        m_source->addItem(tr("The selection (%L1)").arg(selected.count()), int(Source::Selection));
    m_source->addItem(tr("Those that match a query"), int(Source::Typed));
    form.addRow(tr("Stars"), m_source);
    form.addRow(QString(), m_query);
    form.addRow(QString(), m_fault);

    connect(m_source, &QComboBox::currentIndexChanged, this, &ExportScopeRows::showRows);
    connect(m_query, &QueryEdit::faultChanged, this, &ExportScopeRows::showRows);
    connect(&workspace.filter(), &Filter::changed, this, &ExportScopeRows::showRows);
    showRows();
}

void ExportScopeRows::followWorkspace()
{
    choose(m_workspace.document().selection().stars.count() > 1 ? Source::Selection : Source::Filter);
}

void ExportScopeRows::setQuery(const std::string& query)
{
    m_query->setText(toQString(withStarNames(query, m_workspace.galaxy())));
    choose(trimmed(query).empty() ? Source::All : Source::Typed);
}

Result<std::string> ExportScopeRows::query() const
{
    switch (source()) {
    case Source::Filter:
        if (const Result<Query> filter = m_workspace.filter().query(); !filter)
            return Error(tr("%1\nMend the filter, or choose All.").arg(filter.error().message()));
        return m_workspace.filter().text().toStdString();
    case Source::Selection:
        return m_selection;
    case Source::Typed:
        if (m_query->fault())
            return Error(m_query->faultText());
        return m_query->text().toStdString();
    case Source::All:
        break;
    }
    return std::string();
}

ExportScopeRows::Source ExportScopeRows::source() const
{
    return Source(m_source->currentData().toInt());
}

void ExportScopeRows::choose(Source source)
{
    m_source->setCurrentIndex(std::max(0, m_source->findData(int(source))));
}

void ExportScopeRows::showRows()
{
    const Filter& filter = m_workspace.filter();
    m_source->setItemText(m_source->findData(int(Source::Filter)),
                          filter.query() && filter.isActive() && !filter.isBusy()
                              ? tr("Those that match the filter (%L1)").arg(filter.matches().count())
                              : tr("Those that match the filter"));
    const Result<std::string> chosen = query();
    m_fault->setText(chosen ? QString() : chosen.error().message());
    m_form.setRowVisible(m_query, source() == Source::Typed);
    m_form.setRowVisible(m_fault, !m_fault->text().isEmpty());
    Q_EMIT changed();
}

} // namespace starwright
