#include "editor/panels/FilterPanel.h"

#include "core/Text.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/SpectralType.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

enum StationChoice { Any, With, Without };

/// The classes from O to M have a box each, and all the rest share the last.
constexpr int otherClasses = int(StarClass::M) + 1;

QLineEdit* makeLine(const char* id, const QString& name, const QString& example, const QString& help)
{
    auto* line = new QLineEdit;
    line->setObjectName(id);
    line->setAccessibleName(name);
    line->setPlaceholderText(example);
    line->setToolTip(help);
    return line;
}

} // namespace

FilterPanel::FilterPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_station(new QButtonGroup(this))
    , m_classes(new QButtonGroup(this))
    , m_name(makeLine("filterName", tr("Name"), tr("Part of a name, or TX-*"),
                      tr("* stands for any text, and ? for one character.")))
    , m_query(makeLine("filterQuery", tr("Query"), u"planets >= 5 and mass < 1"_s,
                       tr("Any further condition, in the query language.")))
    , m_error(makeLabel(LabelRole::Problem))
    , m_wholeQuery(makeLabel(LabelRole::Caption))
    , m_count(makeLabel(LabelRole::Strong))
    , m_clear(new QPushButton(tr("Clear")))
{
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
    addCaption(tr("Query"));
    layout->addWidget(m_query);
    layout->addWidget(m_error);
    layout->addWidget(m_wholeQuery);
    layout->addStretch();

    for (const QButtonGroup* group : {m_station, m_classes})
        connect(group, &QButtonGroup::idClicked, this, &FilterPanel::applyControls);
    for (const QLineEdit* line : {m_name, m_query})
        connect(line, &QLineEdit::textEdited, this, &FilterPanel::applyControls);
    connect(m_clear, &QPushButton::clicked, this, &FilterPanel::clear);
    connect(&workspace.document(), &Document::replaced, this, &FilterPanel::clear);
    connect(&workspace.filter(), &Filter::changed, this, &FilterPanel::showResult);
    showResult();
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

QStringList FilterPanel::conditions() const
{
    QStringList parts;
    if (m_station->checkedId() != Any)
        parts.append(m_station->checkedId() == With ? u"station"_s : u"not station"_s);

    // With "Other" ticked, it is shorter to list the classes that are not.
    const bool wantsOthers = m_classes->button(otherClasses)->isChecked();
    QStringList letters;
    for (int index = 0; index < otherClasses; ++index) {
        if (m_classes->button(index)->isChecked() != wantsOthers)
            letters.append(toQString(classLetter(StarClass(index))));
    }
    if (!letters.isEmpty())
        parts.append((wantsOthers ? u"class not in (%1)"_s : u"class in (%1)"_s).arg(letters.join(u", ")));

    if (const std::string name = m_name->text().trimmed().toStdString(); !name.empty()) {
        const bool isPattern = name.find_first_of("*?") != std::string::npos;
        parts.append(QStringLiteral("name ~ ") + toQString(isPattern ? quoteText(name) : containsPattern(name)));
    }
    return parts;
}

void FilterPanel::applyControls()
{
    // The typed query is checked alone, so that an error's column is one of the text that the user sees.
    QStringList parts = conditions();
    const Result<Query> typed = Query::parse(m_query->text().toStdString(), m_workspace.galaxy().chart());
    if (typed && !typed->matchesEverything())
        parts.append(parts.isEmpty() ? m_query->text() : u"(%1)"_s.arg(m_query->text().trimmed()));
    m_workspace.filter().setQuery(parts.join(u" and "), typed ? QString() : typed.error().message());
    showResult();
}

void FilterPanel::clear()
{
    m_station->button(Any)->setChecked(true);
    for (QAbstractButton* box : m_classes->buttons())
        box->setChecked(false);
    m_name->clear();
    m_query->clear();
    applyControls();
}

void FilterPanel::showResult()
{
    const Filter& filter = m_workspace.filter();
    const std::int64_t stars = m_workspace.galaxy().starCount();
    m_count->setText(filter.isActive()
                         ? tr("%1 of %2 match").arg(displayCount(filter.matches().count()), displayCount(stars))
                         : tr("All %Ln star(s)", nullptr, int(stars)));
    m_error->setText(filter.error());
    m_error->setHidden(m_error->text().isEmpty());
    m_wholeQuery->setText(tr("Whole filter: %1").arg(filter.text()));
    m_wholeQuery->setHidden(!m_error->isHidden() || filter.text().isEmpty() || filter.text() == m_query->text());
    m_clear->setEnabled(!filter.text().isEmpty() || !m_query->text().isEmpty());
}

} // namespace starwright
