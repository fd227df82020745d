#include "editor/system/BodyRow.h"

#include "core/Text.h"
#include "editor/controls/ChoiceList.h"
#include "editor/shell/Theme.h"
#include "editor/system/BodyEdits.h"
#include "view/wording/TypedNumbers.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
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
    , m_problem(makeLabel(LabelRole::Problem))
{
    const FieldInfo& info = property.info;
    QWidget* control = makeControl();
    control->setObjectName(toQString("body_" + info.name));
    control->setAccessibleName(info.label);
    control->installEventFilter(this);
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

bool BodyRow::eventFilter(QObject* /*control*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        commit();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const QKeyEvent& key = *static_cast<QKeyEvent*>(event);
    const bool isEscape = m_line && key.key() == Qt::Key_Escape;
    if (event->type() == QEvent::ShortcutOverride) {
        if (isEscape || key.key() == Qt::Key_Space)
            event->accept();
        // With nothing typed, Undo and Redo are the window's.
        return !isTyping() && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo));
    }
    if (isEscape) {
        showValue();
        Q_EMIT finished();
    }
    return isEscape;
}

QWidget* BodyRow::makeControl()
{
    if (m_property.info.type == FieldType::Boolean) {
        m_flag = new QCheckBox;
        connect(m_flag, &QCheckBox::clicked, this, [this](bool isOn) { enter(isOn); });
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
    return m_body && m_line && m_line->text() != m_shownText;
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
        m_shownText = m_line->text();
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
