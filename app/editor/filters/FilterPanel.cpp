#include "editor/filters/FilterPanel.h"

#include "core/Text.h"
#include "editor/filters/QueryEdit.h"
#include "editor/filters/RuleList.h"
#include "editor/filters/SavedFilterBar.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/SpectralType.h"
#include "query/QueryText.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDockWidget>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QRadioButton>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

enum StationChoice { Any, With, Without };

/// The classes from O to M have a box each, and all the rest share the last.
constexpr int otherClasses = int(StarClass::M) + 1;

/// A drawn region's query runs to pages.
constexpr qsizetype maxShownQueryLength = 400;

} // namespace

FilterPanel::FilterPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_station(new QButtonGroup(this))
    , m_classes(new QButtonGroup(this))
    , m_name(new QLineEdit)
    , m_rules(new RuleList(workspace))
    , m_query(new QueryEdit(workspace))
    , m_error(makeLabel(LabelRole::Problem))
    , m_wholeQuery(makeLabel(LabelRole::Caption))
    , m_count(makeLabel(LabelRole::Strong))
    , m_clear(new QPushButton(tr("Clear")))
{
    m_name->setObjectName("filterName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Part of a name, or TX-*"));
    m_name->setToolTip(tr("* stands for any text, and ? for one character."));
    m_query->setObjectName("filterQuery");
    m_wholeQuery->setObjectName("filterWhole");
    m_error->setObjectName("filterError");
    m_count->setObjectName("filterCount");
    m_count->setWordWrap(true);
    m_clear->setObjectName("filterClear");
    m_clear->setToolTip(tr("Turn every filter off"));
    m_wholeQuery->setWordWrap(true);
    m_wholeQuery->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_wholeQuery->setToolTip(tr("The whole filter as a query. The command line takes it after --where."));
    for (QLabel* label : {m_error, m_wholeQuery})
        label->setMinimumWidth(1); // A long word must not widen the dock.

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setSpacing(3);
    auto* result = new QHBoxLayout;
    result->addWidget(m_count, 1);
    result->addWidget(m_clear);
    layout->addLayout(result);
    layout->addWidget(new SavedFilterBar(workspace));
    const auto addCaption = [layout](const QString& text) {
        layout->addSpacing(4);
        layout->addWidget(makeLabel(LabelRole::Caption, text));
    };
    addCaption(tr("Station"));
    layout->addLayout(makeStationChoices());
    addCaption(tr("Class (none ticked: any)"));
    layout->addLayout(makeClassChoices());
    addCaption(tr("Name"));
    layout->addWidget(m_name);
    layout->addSpacing(4);
    layout->addWidget(m_rules);
    addCaption(tr("Query"));
    layout->addWidget(m_query);
    layout->addWidget(m_error);
    layout->addWidget(m_wholeQuery);
    layout->addStretch();

    for (const QButtonGroup* group : {m_station, m_classes})
        connect(group, &QButtonGroup::idClicked, this, &FilterPanel::applyControls);
    for (const QLineEdit* line : std::initializer_list<QLineEdit*>{m_name, m_query})
        connect(line, &QLineEdit::textEdited, this, &FilterPanel::applyControls);
    connect(m_clear, &QPushButton::clicked, this, &FilterPanel::clear);
    connect(&workspace.document(), &Document::replaced, this, &FilterPanel::clear);
    connect(&workspace.document(), &Document::changed, this, [this](const GalaxyChange& change) {
        if (change.chart)
            followChart();
    });
    connect(&workspace.filter(), &Filter::changed, this, &FilterPanel::followFilter);
    connect(m_rules, &RuleList::edited, this, &FilterPanel::applyControls);
    connect(m_query, &QueryEdit::faultChanged, this, &FilterPanel::showResult);
    followFilter();
}

void FilterPanel::editQuery()
{
    m_query->setFocus();
    m_query->selectAll();
}

bool FilterPanel::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest && isVisible())
        makeRoom();
    return QWidget::event(event);
}

void FilterPanel::makeRoom()
{
    const int neededPx = hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height();
    auto* mainWindow = qobject_cast<QMainWindow*>(window());
    // Messages come and go with each key, so the room is given back only once the panel is clear.
    const bool grows = std::exchange(m_neededHeightPx, neededPx) < neededPx;
    if (!mainWindow || (!grows && m_clear->isEnabled()))
        return;
    const QList<QDockWidget*> docks = mainWindow->findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    const auto own = std::ranges::find_if(docks, [this](const QDockWidget* dock) { return dock->isAncestorOf(this); });
    if (own == docks.end())
        return;
    QDockWidget* dock = *own;
    const int mostPx = std::max(mainWindow->height() * 2 / 3 - dock->height(), 0);
    const int morePx = grows ? std::clamp(neededPx - parentWidget()->height(), 0, mostPx) : -m_borrowedPx;
    // Unless a neighbour gives up as much, the window shares the growth out between them.
    for (QDockWidget* other : docks) {
        if (morePx != 0 && other != dock && other->isVisible() && other->x() == dock->x() && other->height() > morePx) {
            mainWindow->resizeDocks({dock, other}, {dock->height() + morePx, other->height() - morePx}, Qt::Vertical);
            m_borrowedPx += morePx;
            return;
        }
    }
}

QLayout* FilterPanel::makeStationChoices()
{
    auto* layout = new QHBoxLayout;
    for (const auto& [choice, text] : {std::pair(Any, tr("Any")), {With, tr("With")}, {Without, tr("Without")}}) {
        auto* button = new QRadioButton(text);
        button->setObjectName(u"filterStation%1"_s.arg(choice));
        m_station->addButton(button, choice);
        layout->addWidget(button);
    }
    m_station->button(Any)->setChecked(true);
    return layout;
}

QLayout* FilterPanel::makeClassChoices()
{
    auto* layout = new QGridLayout;
    m_classes->setExclusive(false);
    for (int index = 0; index <= otherClasses; ++index) {
        const bool isOther = index == otherClasses;
        auto* box = new QCheckBox(isOther ? tr("Other") : toQString(classLetter(StarClass(index))));
        box->setObjectName(u"filterClass%1"_s.arg(index));
        box->setToolTip(isOther ? tr("white dwarfs, brown dwarfs, rare and unknown classes")
                                : classDescription(StarClass(index)));
        m_classes->addButton(box, index);
        layout->addWidget(box, index / 4, index % 4);
    }
    return layout;
}

FilterForm FilterPanel::soundForm() const
{
    FilterForm form{
        .name = m_name->text().toStdString(), .rules = m_rules->rules(true), .takesAnyRule = m_rules->takesAny()};
    if (m_station->checkedId() != Any)
        form.hasStation = m_station->checkedId() == With;
    // With "Other" ticked, it is shorter to list the classes that are not.
    form.excludesClasses = m_classes->button(otherClasses)->isChecked();
    for (int index = 0; index < otherClasses; ++index) {
        if (m_classes->button(index)->isChecked() != form.excludesClasses)
            form.classes.emplace_back(classLetter(StarClass(index)));
    }
    if (Query::parse(m_query->text().toStdString(), m_workspace.galaxy().chart()))
        form.rest = m_query->text().toStdString();
    return form;
}

QString FilterPanel::omittedError() const
{
    // The typed query is checked alone, so that an error's column is one of the text that the user sees.
    const Result<Query> typed = Query::parse(m_query->text().toStdString(), m_workspace.galaxy().chart());
    return typed ? m_rules->fault() : typed.error().message();
}

void FilterPanel::showForm(const FilterForm& form)
{
    m_station->button(!form.hasStation ? Any : *form.hasStation ? With : Without)->setChecked(true);
    m_classes->button(otherClasses)->setChecked(form.excludesClasses);
    for (int index = 0; index < otherClasses; ++index) {
        const bool isListed = std::ranges::count(form.classes, classLetter(StarClass(index))) > 0;
        m_classes->button(index)->setChecked(isListed != form.excludesClasses);
    }
    m_name->setText(toQString(form.name));
    m_rules->setRules(form.rules, form.takesAnyRule);
    m_query->setText(toQString(form.rest));
    m_query->setCursorPosition(0);
}

void FilterPanel::followFilter()
{
    const Filter& filter = m_workspace.filter();
    if (filter.text() != m_shownText || filter.omittedError() != m_shownError) {
        FilterForm form = FilterForm::of(filter.text().toStdString(), m_workspace.galaxy().chart());
        if (!filter.omittedError().isEmpty()) {
            // The filter has followed a renaming. What it left out is still the designer's to mend.
            for (const FilterRule& rule : m_rules->rules(false)) {
                if (findFault(m_workspace.galaxy(), rule.query(), false)
                    && !m_shownText.contains(toQString(rule.query())))
                    form.rules.push_back(rule);
            }
            if (!m_shownText.contains(m_query->text().trimmed()))
                form.rest = bothOf(form.rest, m_query->text().toStdString());
        }
        m_shownText = filter.text();
        m_shownError = filter.omittedError();
        showForm(form);
    }
    showResult();
}

void FilterPanel::followChart()
{
    m_rules->setRules(m_rules->rules(false), m_rules->takesAny());
    if (omittedError() != m_shownError)
        applyControls();
}

void FilterPanel::applyControls()
{
    m_shownText = toQString(soundForm().query());
    m_shownError = omittedError();
    m_workspace.filter().setQuery(m_shownText, m_shownError);
    showResult();
}

void FilterPanel::clear()
{
    showForm({});
    applyControls();
}

void FilterPanel::showResult()
{
    const Filter& filter = m_workspace.filter();
    const std::int64_t stars = m_workspace.galaxy().starCount();
    m_count->setText(filter.isActive()
                         ? tr("%1 of %2 match").arg(displayCount(filter.matches().count()), displayCount(stars))
                         : tr("All %Ln star(s)", nullptr, int(stars)));
    // A rule shows its own fault.
    m_error->setText(m_query->fault() ? m_query->faultText() : m_rules->fault().isEmpty() ? filter.error() : QString());
    m_error->setHidden(m_error->text().isEmpty());
    const bool isLong = filter.text().size() > maxShownQueryLength;
    m_wholeQuery->setText(
        tr("Whole filter: %1").arg(isLong ? filter.text().left(maxShownQueryLength) + u'…' : filter.text()));
    m_wholeQuery->setHidden(m_query->fault() || filter.text().isEmpty() || filter.text() == m_query->text());
    m_clear->setEnabled(!filter.text().isEmpty() || !m_query->text().isEmpty() || !m_rules->rules(false).empty());
}

} // namespace starwright
