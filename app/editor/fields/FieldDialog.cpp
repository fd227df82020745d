#include "editor/fields/FieldDialog.h"

#include "core/Text.h"
#include "editor/controls/ColorButton.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Theme.h"
#include "model/FieldRules.h"
#include "ops/stars/Fields.h"
#include "view/wording/TypedNumbers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <algorithm>

namespace starwright {
namespace {

/// With all its digits, so that it comes back unchanged.
QString exactText(const std::optional<Value>& value)
{
    return typedValue(value.value_or(""));
}

std::optional<double> limitIn(const QLineEdit& line, const FieldInfo& field)
{
    const QString text = line.text().trimmed();
    const std::optional<double> limit = parseNumber(plainValue(field, text).value());
    if (!limit && !text.isEmpty())
        throw Error(FieldDialog::tr("The range needs numbers, and \"%1\" is none.").arg(text));
    return limit;
}

} // namespace

FieldDialog::FieldDialog(Workspace& workspace, const std::optional<CustomField>& old, QWidget* parent)
    : FormDialog(old ? tr("Change Field") : tr("Add Field"), old ? tr("Change") : tr("Add"), parent)
    , m_workspace(workspace)
    , m_old(old)
    , m_name(new QLineEdit)
    , m_type(new QComboBox)
    , m_min(new QLineEdit)
    , m_max(new QLineEdit)
    , m_choices(new QPlainTextEdit)
    , m_renames(makeLabel(LabelRole::Hint))
    , m_typedDefault(new QLineEdit)
    , m_defaultColor(new ColorButton)
    , m_chosenDefault(new QComboBox)
    , m_help(new QLineEdit)
    , m_isPrivate(new QCheckBox(tr("Private: leave it out of exports")))
    , m_rangeRow(new QHBoxLayout)
    , m_typedDefaultRow(new QHBoxLayout)
{
    addRows();
    connect(m_name, &QLineEdit::textEdited, this, [this](QString name) {
        const int cursor = m_name->cursorPosition();
        if (name.contains(u' '))
            m_name->setText(name.replace(u' ', u'_'));
        m_name->setCursorPosition(cursor);
    });
    connect(m_name, &QLineEdit::textChanged, this, [this](const QString& name) { setReady(!name.isEmpty()); });
    connect(m_type, &QComboBox::currentIndexChanged, this, &FieldDialog::followType);
    connect(m_choices, &QPlainTextEdit::textChanged, this, &FieldDialog::followChoices);
    connect(m_defaultColor, &ColorButton::colorChosen, this,
            [this](const std::string& color) { m_typedDefault->setText(toQString(color)); });
    connect(m_typedDefault, &QLineEdit::textChanged, this, [this](const QString& text) {
        const auto color = parseDefault({{}, FieldType::Color}, text.toStdString());
        m_defaultColor->setColor(color ? formatValue(color->value_or("")) : "");
    });
    setReady(false);
    fill(old.value_or(CustomField()));
}

void FieldDialog::addRows()
{
    for (const CustomFieldType& known : customFieldTypes())
        m_type->addItem(known.label, int(known.type));
    const auto describe = [](QWidget* control, const char* name, const QString& placeholder = {}) {
        control->setObjectName(name);
        if (!placeholder.isEmpty())
            control->setProperty("placeholderText", placeholder);
        return control;
    };
    m_choices->setTabChangesFocus(true);
    m_choices->setFixedHeight(120);
    m_renames->setObjectName("renames");
    const QString defaultHelp =
        m_old ? tr("The value of new stars. The others keep theirs.") : tr("The value that every star has at first");
    m_typedDefault->setToolTip(defaultHelp);
    m_chosenDefault->setToolTip(defaultHelp);

    form().addRow(tr("Name"), describe(m_name, "name", tr("As used in queries, such as quest_giver")));
    form().addRow(tr("Type"), describe(m_type, "type"));
    m_rangeRow->setSpacing(form().verticalSpacing());
    m_rangeRow->addWidget(describe(m_min, "min", tr("No minimum")));
    m_rangeRow->addWidget(makeLabel(LabelRole::Plain, tr("to")));
    m_rangeRow->addWidget(describe(m_max, "max", tr("No maximum")));
    form().addRow(tr("Range"), m_rangeRow);
    form().addRow(tr("Choices"), describe(m_choices, "choices", tr("One a line, or with commas between")));
    form().addRow(QString(), m_renames);
    m_typedDefaultRow->addWidget(describe(m_typedDefault, "default", tr("Optional")));
    m_typedDefaultRow->addWidget(m_defaultColor);
    form().addRow(tr("Default"), m_typedDefaultRow);
    form().addRow(tr("Default"), describe(m_chosenDefault, "chosenDefault"));
    form().addRow(tr("Help"), describe(m_help, "help", tr("Optional; shown as a tooltip")));
    form().addRow(QString(), describe(m_isPrivate, "private"));
}

void FieldDialog::fill(const CustomField& field)
{
    m_name->setText(toQString(field.name));
    m_type->setCurrentIndex(m_type->findData(int(field.type)));
    m_min->setText(exactText(field.min));
    m_max->setText(exactText(field.max));
    for (const std::string& choice : field.choices)
        m_choices->appendPlainText(toQString(choice));
    m_help->setText(toQString(field.help));
    m_isPrivate->setChecked(field.isPrivate);
    followType();
    m_typedDefault->setText(exactText(field.defaultValue));
    m_chosenDefault->setCurrentIndex(std::max(m_chosenDefault->findData(exactText(field.defaultValue)), 0));
}

void FieldDialog::followType()
{
    using enum FieldType;
    const bool isChosen = type() == Choice || type() == Boolean;
    form().setRowVisible(m_rangeRow, type() == Integer || type() == Number);
    form().setRowVisible(m_choices, type() == Choice);
    form().setRowVisible(m_typedDefaultRow, !isChosen && type() != Star);
    form().setRowVisible(m_chosenDefault, isChosen);
    m_defaultColor->setVisible(type() == Color);
    followChoices();
}

void FieldDialog::followChoices()
{
    const QString oldDefault = m_chosenDefault->currentData().toString();
    const int oldIndex = m_chosenDefault->currentIndex();
    const int oldCount = m_chosenDefault->count();
    m_chosenDefault->clear();
    m_chosenDefault->addItem(type() == FieldType::Boolean ? tr("No") : tr("None"), QString());
    if (type() == FieldType::Boolean)
        m_chosenDefault->addItem(tr("Yes"), QStringLiteral("true"));
    for (const std::string& choice : choices())
        m_chosenDefault->addItem(toQString(choice), toQString(choice));
    // The default stays with its choice, also while that is being renamed.
    const int found = m_chosenDefault->findData(oldDefault);
    m_chosenDefault->setCurrentIndex(found >= 0 ? found : m_chosenDefault->count() == oldCount ? oldIndex : 0);

    constexpr qsizetype maxShown = 4;
    QStringList renames;
    for (const auto& [from, to] : renamedChoices())
        renames.append(tr(R"(Stars with "%1" will have "%2".)").arg(toQString(from), toQString(to)));
    m_renames->setText(renames.mid(0, maxShown).join(u'\n')
                       + (renames.size() > maxShown ? QStringLiteral(" …") : QString()));
    form().setRowVisible(m_renames, !renames.isEmpty());
}

FieldType FieldDialog::type() const
{
    return FieldType(m_type->currentData().toInt());
}

std::vector<std::string> FieldDialog::choices() const
{
    if (type() != FieldType::Choice)
        return {};
    const std::vector<std::string> old = m_old.value_or(CustomField()).choices;
    std::vector<std::string> choices;
    for (const QString& line : m_choices->toPlainText().split(u'\n')) {
        // A choice that the field has already may hold a comma.
        const bool isOld = std::ranges::count(old, line.trimmed().toStdString()) > 0;
        for (const QString& choice : isOld ? QStringList{line} : line.split(u',')) {
            if (!choice.trimmed().isEmpty())
                choices.push_back(choice.trimmed().toStdString());
        }
    }
    return choices;
}

std::map<std::string, std::string> FieldDialog::renamedChoices() const
{
    const std::vector<std::string> old = m_old.value_or(CustomField()).choices;
    const std::vector<std::string> fresh = choices();
    std::map<std::string, std::string> renamed;
    for (std::size_t line = 0; line < std::min(old.size(), fresh.size()); ++line) {
        if (std::ranges::count(fresh, old[line]) == 0 && std::ranges::count(old, fresh[line]) == 0)
            renamed[old[line]] = fresh[line];
    }
    return renamed;
}

CustomField FieldDialog::definition() const
{
    CustomField field{.name = m_name->text().toStdString(),
                      .type = type(),
                      .choices = choices(),
                      .isPrivate = m_isPrivate->isChecked(),
                      .help = m_help->text().trimmed().toStdString()};
    std::string defaultText;
    if (type() == FieldType::Integer || type() == FieldType::Number) {
        const FieldInfo info = field.infoAt(Field::FirstCustom);
        field.min = limitIn(*m_min, info);
        field.max = limitIn(*m_max, info);
        defaultText = plainValue(info, m_typedDefault->text()).value();
    } else if (type() == FieldType::Text || type() == FieldType::Color) {
        defaultText = m_typedDefault->text().toStdString();
    } else {
        defaultText = m_chosenDefault->currentData().toString().toStdString();
    }
    field.defaultValue = parseDefault(field, defaultText).value();
    return field;
}

bool FieldDialog::run()
{
    const ChangeField request{m_old.value_or(CustomField()).name, definition(), renamedChoices()};
    tryOperation(m_workspace, this, windowTitle(), [&](const Galaxy& galaxy, Progress& progress) {
        return m_old ? changeField(galaxy, request, progress) : defineField(galaxy, request.definition);
    }).value();
    return true;
}

} // namespace starwright
