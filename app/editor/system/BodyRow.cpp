#include "editor/system/BodyRow.h"

#include "core/Text.h"
#include "editor/access/KeyOverride.h"
#include "editor/controls/ChoiceList.h"
#include "editor/shell/Theme.h"
#include "editor/system/BodyEdits.h"
#include "view/wording/TypedNumbers.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace starwright {
namespace {

constexpr int labelWidthPx = 104;
constexpr int unitWidthPx = 80;

/// `gas_giant` reads "Gas giant".
QString displayChoice(const std::string& choice)
{
    const QString words = toQString(choice).replace(u'_', u' ');
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace

BodyRow::BodyRow(const BodyProperty& property, BodyEdits& edits, QWidget* parent)
    : QWidget(parent)
    , m_property(property)
    , m_edits(edits)
    , m_units(unitsOf(property.info))
    , m_typing({.text = [this] { return m_line->text(); },
                .canRedo = [this] { return m_line->isRedoAvailable(); },
                .commit = [this] { commit(); },
                .drop =
                    [this] {
                        showValue();
                        Q_EMIT finished();
                    }})
    , m_problem(makeLabel(LabelRole::Problem))
{
    const FieldInfo& info = property.info;
    QWidget* control = makeControl();
    control->setObjectName(toQString("body_" + info.name));
    control->setAccessibleName(info.label);
    setToolTip(info.help);
    m_problem->setObjectName(toQString("problem_body_" + info.name));
    m_problem->hide();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    if (info.name == "name") {
        grid->addWidget(control, 0, 0, 1, 2);
    } else {
        QLabel* label = makeLabel(LabelRole::Plain, info.label);
        label->setFixedWidth(labelWidthPx);
        label->setWordWrap(true);
        grid->addWidget(label, 0, 0);
        grid->addWidget(control, 0, 1);
    }
    if (info.isNumeric())
        grid->addWidget(makeUnit(), 0, 2);
    grid->addWidget(m_problem, 1, 0, 1, -1);
    grid->setColumnStretch(1, 1);
    hide();
}

void BodyRow::showBody(const Body* body)
{
    if (!body || !m_property.isShownFor(*body)) {
        m_body.reset();
        hide();
        return;
    }
    const bool isSameBody = std::exchange(m_body, body->id) == body->id;
    const Value before = std::exchange(m_value, m_property.get(*body));
    if (m_unit && !isSameBody)
        m_unit->setCurrentIndex(suitingUnit(m_units, std::get<double>(m_value)));
    if (!isSameBody || before != m_value || !isTyping())
        showValue();
    show();
}

void BodyRow::commit()
{
    if (!isTyping())
        return;
    const Result<std::string> plain =
        m_property.info.isNumeric() ? plainNumber(m_line->text()) : m_line->text().toStdString();
    if (!plain)
        return setProblem(plain.error().message());
    const std::optional<double> number = m_property.info.isNumeric() ? parseNumber(plain.value()) : std::nullopt;
    enter(number ? Value(*number * unitSize()) : Value(plain.value()));
}

QWidget* BodyRow::makeControl()
{
    if (m_property.info.type == FieldType::Boolean) {
        m_flag = new QCheckBox;
        connect(m_flag, &QCheckBox::clicked, this, [this](bool isOn) { enter(isOn); });
        new KeyOverride(m_flag, {Qt::Key_Space}, [this] { m_flag->click(); }); // Elsewhere it plays time.
        return m_flag;
    }
    if (m_property.info.type == FieldType::Choice) {
        m_choice = new ChoiceList;
        for (const std::string& choice : m_property.info.choices)
            m_choice->addItem(displayChoice(choice), toQString(choice));
        connect(m_choice, &QComboBox::activated, this,
                [this] { enter(m_choice->currentData().toString().toStdString()); });
        return m_choice;
    }
    m_line = new QLineEdit;
    m_line->setMinimumWidth(unitWidthPx);
    m_typing.watch(*m_line);
    connect(m_line, &QLineEdit::returnPressed, this, [this] {
        commit();
        if (m_problem->isHidden())
            Q_EMIT finished();
    });
    return m_line;
}

QWidget* BodyRow::makeUnit()
{
    QWidget* widget = nullptr;
    if (m_units.size() == 1) {
        QLabel* label = makeLabel(LabelRole::Hint, m_units.front().label);
        label->setIndent(7);
        widget = label;
    } else {
        widget = m_unit = new ChoiceList;
        m_unit->setObjectName(toQString("unit_" + m_property.info.name));
        m_unit->setAccessibleName(tr("Unit of %1").arg(m_property.info.label));
        for (const BodyUnit& unit : m_units)
            m_unit->addItem(unit.label);
        connect(m_unit, &QComboBox::activated, this, &BodyRow::showValue);
    }
    widget->setFixedWidth(unitWidthPx);
    return widget;
}

bool BodyRow::isTyping() const
{
    return m_body && m_line && m_typing.isUnderWay();
}

double BodyRow::unitSize() const
{
    return m_units[m_unit ? std::size_t(m_unit->currentIndex()) : 0].size;
}

void BodyRow::enter(const Value& value)
{
    const Result<Done> result = m_edits.change(m_body.value(), {m_property.info.name, value});
    if (result || !m_line)
        showValue();
    if (!result)
        setProblem(result.error().message());
}

void BodyRow::showValue()
{
    setProblem({});
    if (m_flag) {
        m_flag->setChecked(std::get<bool>(m_value));
    } else if (m_choice) {
        m_choice->setCurrentIndex(m_choice->findData(toQString(std::get<std::string>(m_value))));
    } else {
        const auto* number = std::get_if<double>(&m_value);
        m_line->setText(number ? displayAmount(*number / unitSize()) : toQString(std::get<std::string>(m_value)));
        m_line->setCursorPosition(0);
        m_typing.settle();
    }
}

void BodyRow::setProblem(const QString& problem)
{
    if (m_problem->text() == problem)
        return;
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    if (m_line)
        markRefused(*m_line, !problem.isEmpty());
}

} // namespace starwright
