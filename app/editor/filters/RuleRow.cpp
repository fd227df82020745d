#include "editor/filters/RuleRow.h"

#include "core/Text.h"
#include "editor/controls/ChoiceList.h"
#include "editor/controls/ColorButton.h"
#include "editor/controls/SuggestingEdit.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/ShownUnit.h"
#include "query/StarMentions.h"
#include "view/wording/TypedNumbers.h"

#include <QGridLayout>
#include <QLabel>

namespace starwright {
namespace {

using enum FilterRule::Test;
using Subject = FilterRule::Subject;

constexpr int subjectRole = Qt::UserRole + 1;

QString testText(FilterRule::Test test, Subject subject, FieldType type)
{
    const bool isTags = type == FieldType::Tags;
    const bool isBoolean = type == FieldType::Boolean;
    switch (test) {
    case Is:
        return subject == Subject::Saved ? RuleRow::tr("matches") : isTags ? RuleRow::tr("has") : RuleRow::tr("is");
    case IsNot:
        return subject == Subject::Saved ? RuleRow::tr("does not match")
               : isTags                  ? RuleRow::tr("lacks")
                                         : RuleRow::tr("is not");
    case Under:
        return RuleRow::tr("is under");
    case AtMost:
        return RuleRow::tr("is at most");
    case Over:
        return RuleRow::tr("is over");
    case AtLeast:
        return RuleRow::tr("is at least");
    case Contains:
        return RuleRow::tr("contains");
    case Lacks:
        return RuleRow::tr("lacks");
    case Fits:
        return RuleRow::tr("fits pattern");
    case IsSet:
        return isBoolean ? RuleRow::tr("is true") : RuleRow::tr("is not empty");
    case IsEmpty:
        break;
    }
    return isBoolean ? RuleRow::tr("is false") : RuleRow::tr("is empty");
}

template <class Control>
Control* named(Control* control, const char* id, const QString& name)
{
    control->setObjectName(id);
    control->setAccessibleName(name);
    control->setToolTip(name);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // No field's name may widen the dock.
    return control;
}

} // namespace

RuleRow::RuleRow(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_subject(named(new ChoiceList, "ruleSubject", tr("What to test")))
    , m_test(named(new ChoiceList, "ruleTest", tr("How to test it")))
    , m_text(named(new SuggestingEdit(workspace, {}), "ruleText", tr("The value to compare with")))
    , m_choice(named(new ChoiceList, "ruleChoice", tr("The value to compare with")))
    , m_color(named(new ColorButton, "ruleColor", tr("The colour to compare with")))
    , m_star(named(new SuggestingEdit(workspace, SuggestingEdit::starNames()), "ruleStar",
                   tr("The star from which to measure")))
    , m_fault(makeLabel(LabelRole::Problem))
{
    auto* remove = new QToolButton;
    remove->setObjectName("ruleRemove");
    remove->setIcon(themeIcon("close"));
    remove->setText(tr("Remove"));
    remove->setToolTip(tr("Remove this condition"));
    m_subject->setMaxVisibleItems(20);
    m_star->setPlaceholderText(tr("A star's name"));
    m_fault->setMinimumWidth(1);
    setFocusProxy(m_subject);

    auto* test = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{m_test, m_text, m_choice, m_color})
        test->addWidget(control, 1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 5);
    layout->setSpacing(2);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_subject, 0, 0);
    layout->addWidget(remove, 0, 1);
    layout->addWidget(m_star, 1, 0, 1, 2);
    layout->addLayout(test, 2, 0, 1, 2);
    layout->addWidget(m_fault, 3, 0, 1, 2);

    const auto setValue = [this](std::string value) {
        m_rule.value = std::move(value);
        finishEdit();
    };
    connect(m_text, &QLineEdit::textEdited, this, [this, setValue] { setValue(enteredValue()); });
    connect(m_choice, &QComboBox::textActivated, this,
            [setValue](const QString& text) { setValue(text.toStdString()); });
    connect(m_color, &ColorButton::colorChosen, this, setValue);
    connect(m_star, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_rule.name = text.trimmed().toStdString();
        finishEdit();
    });
    connect(m_test, &QComboBox::activated, this, [this] {
        m_rule.test = FilterRule::Test(m_test->currentData().toInt());
        showValue();
        finishEdit();
    });
    connect(m_subject, &QComboBox::activated, this, &RuleRow::chooseSubject);
    connect(remove, &QToolButton::clicked, this, &RuleRow::removalAsked);
}

void RuleRow::setRule(FilterRule rule)
{
    m_rule = std::move(rule);
    showSubjects();
    showTests();
    showValue();
    showFault();
}

QString RuleRow::fault() const
{
    if (const Result<std::string> plain = plainValue(testedField(), m_text->text()); !plain && m_rule.takesValue())
        return plain.error().message();
    const std::optional<FaultyPart> found = findFault(m_workspace.galaxy(), m_rule.query(), false);
    return found ? found->cause : QString();
}

void RuleRow::showSubjects()
{
    m_subject->clear();
    int current = -1;
    const auto add = [&](const QString& text, Subject subject, const std::string& name) {
        if (subject == m_rule.subject && (subject == Subject::Distance || foldsTo(name, foldCase(m_rule.name))))
            current = m_subject->count();
        m_subject->addItem(text, toQString(name));
        m_subject->setItemData(m_subject->count() - 1, int(subject), subjectRole);
    };
    // The designer's own fields come first: they are what no other control offers.
    for (const bool isCustom : {true, false}) {
        for (const FieldInfo& info : m_workspace.galaxy().fields()) {
            if (info.isCustom() == isCustom && info.visibility != FieldVisibility::Internal)
                add(shownLabel(info), Subject::OfField, info.name);
        }
    }
    add(tr("Distance from a star (%1)").arg(shownUnitSymbol()), Subject::Distance, {});
    for (const SavedFilter& filter : m_workspace.galaxy().chart().savedFilters)
        add(tr("Filter: %1").arg(toQString(filter.name)), Subject::Saved, filter.name);
    if (current < 0)
        add(toQString(m_rule.name), m_rule.subject, m_rule.name);
    m_subject->setCurrentIndex(current);
}

void RuleRow::showTests()
{
    std::vector<FilterRule::Test> tests = m_rule.tests(m_workspace.galaxy().fields());
    if (std::ranges::count(tests, m_rule.test) == 0)
        tests.push_back(m_rule.test);
    m_test->clear();
    for (const FilterRule::Test test : tests)
        m_test->addItem(testText(test, m_rule.subject, field() ? field()->type : FieldType::Text), int(test));
    m_test->setCurrentIndex(m_test->findData(int(m_rule.test)));
}

void RuleRow::showValue()
{
    const FieldInfo info = field() ? *field() : FieldInfo{.field = Field::Id, .name = {}, .type = FieldType::Number};
    m_choice->setVisible(m_rule.takesValue() && info.type == FieldType::Choice);
    m_color->setVisible(m_rule.takesValue() && info.type == FieldType::Color);
    m_text->setVisible(m_rule.takesValue() && m_choice->isHidden() && m_color->isHidden());
    m_star->setVisible(m_rule.subject == Subject::Distance);

    m_choice->clear();
    m_choice->setPlaceholderText(info.choices.size() > 1 ? tr("Choose") : tr("None yet"));
    for (const std::string& choice : info.choices) {
        if (!choice.empty())
            m_choice->addItem(toQString(choice));
    }
    m_choice->setCurrentIndex(m_choice->findText(toQString(m_rule.value), Qt::MatchFixedString));
    const Result<Value> color = info.parse(m_rule.value);
    m_color->setColor(info.type == FieldType::Color && color ? formatValue(color.value()) : std::string());
    m_text->setSuggester(SuggestingEdit::valuesOf(info));
    if (enteredValue() != m_rule.value)
        m_text->setText(typedValue(testedField(), m_rule.value));
    m_text->setPlaceholderText(m_rule.test == Fits            ? QStringLiteral("TX-*")
                               : info.isNumeric()             ? tr("A number")
                               : info.type == FieldType::Star ? tr("A star's name")
                               : info.type == FieldType::Tags ? tr("A tag")
                                                              : tr("Text"));
    m_star->setText(toQString(m_rule.name));
}

void RuleRow::chooseSubject(int index)
{
    FilterRule rule{Subject(m_subject->itemData(index, subjectRole).toInt()),
                    m_subject->itemData(index).toString().toStdString()};
    if (rule.subject == m_rule.subject && (rule.name == m_rule.name || rule.subject == Subject::Distance))
        return;
    if (const std::optional<Row> star = m_workspace.document().selectedStar();
        star && rule.subject == Subject::Distance)
        rule.name = plainestReference(m_workspace.galaxy(), *star);
    rule.test = rule.tests(m_workspace.galaxy().fields()).front();
    m_text->clear();
    setRule(rule);
    Q_EMIT edited();
}

void RuleRow::finishEdit()
{
    showFault();
    Q_EMIT edited();
}

void RuleRow::showFault()
{
    m_fault->setText(fault());
    m_fault->setHidden(m_fault->text().isEmpty());
    markRefused(*m_text, !m_fault->isHidden());
}

const FieldInfo& RuleRow::testedField() const
{
    const FieldTable& fields = m_workspace.galaxy().fields();
    return field() ? *field() : fields[m_rule.subject == Subject::Distance ? Field::X : Field::Name];
}

std::string RuleRow::enteredValue() const
{
    const Result<std::string> plain = plainValue(testedField(), m_text->text());
    return plain ? plain.value() : std::string();
}

const FieldInfo* RuleRow::field() const
{
    const FieldTable& fields = m_workspace.galaxy().fields();
    const Result<Field> found = fields.find(m_rule.name);
    return found && m_rule.subject == Subject::OfField ? &fields[found.value()] : nullptr;
}

} // namespace starwright
