#include "editor/fields/FieldEditor.h"

#include "core/Text.h"
#include "editor/controls/ChoiceList.h"
#include "editor/controls/ColorButton.h"
#include "editor/controls/ElidedLabel.h"
#include "editor/fields/StarEditor.h"
#include "editor/fields/TagsEditor.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/ShownUnit.h"
#include "model/SpectralType.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QTextDocument>

namespace starwright {
namespace {

/// The name and the address speak for themselves, and a flag has its label beside it.
bool hasCaption(const FieldInfo& info)
{
    return info.field != Field::Name && info.field != Field::Address && info.visibility != FieldVisibility::Workflow;
}

class ColorEditor : public LineEditor {
public:
    ColorEditor(const FieldInfo& info, Workspace& workspace)
        : LineEditor(info, workspace)
    {
        addButton(m_button, m_button->toolTip());
        connect(m_button, &ColorButton::colorChosen, this, [this](const std::string& color) { enter(color); });
    }

    void showValue(const SharedValue& shared) override
    {
        LineEditor::showValue(shared);
        m_button->setColor(formatValue(shared.value.value_or("")));
        if (shared.value)
            line().setPlaceholderText(QStringLiteral("#rrggbb"));
    }

    void setReadOnly(bool isReadOnly) override
    {
        LineEditor::setReadOnly(isReadOnly);
        m_button->setDisabled(isReadOnly);
    }

private:
    ColorButton* m_button = new ColorButton;
};

class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(const FieldInfo& info, const Chart& chart)
        : FieldEditor(info)
    {
        for (const std::string& choice : info.choices) {
            const QString meaning = info.field == Field::Class ? classDescription(classOf(choice)) : QString();
            const QString text = (toQString(choice) + QStringLiteral("  ") + meaning).trimmed();
            m_list->addItem(text.isEmpty() ? FieldEditor::tr("None") : text, toQString(choice));
        }
        for (int index = 1; info.field == Field::Faction && index < m_list->count(); ++index)
            m_list->setItemIcon(index, colorSwatch(chart.factions[index - 1].color));
        m_list->setIconSize({12, 12});
        m_list->setPlaceholderText(mixedText());
        m_list->setMaxVisibleItems(20);
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setControl(m_list);
        connect(m_list, &QComboBox::activated, this, [this](int index) { enter(this->info().choices[index]); });
    }

    void showValue(const SharedValue& shared) override
    {
        m_list->setCurrentIndex(shared.value ? m_list->findData(toQString(formatValue(*shared.value))) : -1);
    }

private:
    QComboBox* m_list = new ChoiceList;
};

class BooleanEditor : public FieldEditor {
public:
    explicit BooleanEditor(const FieldInfo& info)
        : FieldEditor(info)
    {
        m_box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        setControl(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool isChecked) { enter(isChecked); });
    }

    void showValue(const SharedValue& shared) override
    {
        m_box->setCheckState(!shared.value                 ? Qt::PartiallyChecked
                             : shared.value == Value(true) ? Qt::Checked
                                                           : Qt::Unchecked);
        m_box->setTristate(!shared.value);
        const QString answer = !shared.value        ? mixedText()
                               : m_box->isChecked() ? FieldEditor::tr("Yes")
                                                    : FieldEditor::tr("No");
        m_box->setText(hasCaption(info()) ? answer : info().label);
    }

private:
    QCheckBox* m_box = new QCheckBox;
};

class ReadOnlyEditor : public FieldEditor {
public:
    explicit ReadOnlyEditor(const FieldInfo& info)
        : FieldEditor(info)
        , m_label(info.field == Field::Address ? new ElidedLabel : makeLabel(LabelRole::Plain))
    {
        if (info.field != Field::Address)
            m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setControl(m_label);
    }

    void showValue(const SharedValue& shared) override
    {
        m_label->setText(shared.value ? toQString(formatValue(*shared.value)).simplified() : mixedText());
    }
    void setReadOnly(bool /*isReadOnly*/) override {}

private:
    QLabel* m_label;
};

} // namespace

FieldEditor* FieldEditor::create(const FieldInfo& info, Workspace& workspace)
{
    if (!info.isEditable)
        return new ReadOnlyEditor(info);
    if (info.field == Field::Notes)
        return new ParagraphEditor(info, workspace);
    switch (info.type) {
    case FieldType::Choice:
        return new ChoiceEditor(info, workspace.galaxy().chart());
    case FieldType::Boolean:
        return new BooleanEditor(info);
    case FieldType::Color:
        return new ColorEditor(info, workspace);
    case FieldType::Star:
        return new StarEditor(info, workspace);
    case FieldType::Tags:
        return new TagsEditor(info, workspace);
    default:
        return new LineEditor(info, workspace);
    }
}

FieldEditor::FieldEditor(FieldInfo info)
    : m_info(std::move(info))
    , m_problem(makeLabel(LabelRole::Problem, {}, this))
{
    // A designer's help is text, though a tooltip would read it as HTML.
    setToolTip(m_info.isCustom() && !m_info.help.isEmpty() ? Qt::convertFromPlainText(m_info.help, Qt::WhiteSpaceNormal)
                                                           : m_info.help);
    m_problem->setObjectName(QStringLiteral("problem_") + toQString(m_info.name));
    m_problem->setMinimumWidth(1); // A long word must not widen the dock.
    m_problem->hide();
}

void FieldEditor::setReadOnly(bool isReadOnly)
{
    focusProxy()->setDisabled(isReadOnly);
}

QString FieldEditor::problem() const
{
    return m_problem->text();
}

void FieldEditor::setProblem(const QString& cause)
{
    const bool isRefused = !cause.isEmpty();
    if (!isRefused && problem().isEmpty())
        return;
    m_problem->setText(isRefused ? tr("%1 was not changed. %2").arg(m_info.label, cause) : QString());
    m_problem->setVisible(isRefused);
    markRefused(*focusProxy(), isRefused);
}

QBoxLayout* FieldEditor::setControl(QWidget* control)
{
    control->setObjectName(QStringLiteral("field_") + toQString(m_info.name));
    control->setAccessibleName(m_info.label);
    setFocusProxy(control);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    if (hasCaption(m_info)) {
        QLabel* caption = makeLabel(LabelRole::Caption, shownLabel(m_info));
        if (m_info.isCustom())
            caption->setMinimumWidth(1); // A long name must not widen the dock.
        layout->addWidget(caption);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(control, 1);
    layout->addLayout(row, 1);
    return row;
}

} // namespace starwright
