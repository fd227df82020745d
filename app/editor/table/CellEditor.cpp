#include "editor/table/CellEditor.h"

#include "core/Text.h"
#include "document/Listing.h"
#include "editor/actions/Menus.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "model/ShownUnit.h"
#include "ops/stars/Edit.h"
#include "ops/stars/PasteCells.h"
#include "view/wording/TypedNumbers.h"
#include "view/wording/Wording.h"

#include <QColorDialog>
#include <QCompleter>
#include <QInputDialog>
#include <QKeyEvent>
#include <QMenu>

namespace starwright {

CellEditor::CellEditor(Workspace& workspace, Listing& listing, QWidget* viewport)
    : QLineEdit(viewport)
    , m_workspace(workspace)
    , m_listing(listing)
{
    setObjectName("cellEditor");
    setMaxLength(std::numeric_limits<int>::max()); // The field refuses a text that is too long; Qt would cut it.
    hide();
    connect(&workspace, &Workspace::aboutToAct, this, &CellEditor::finish);
    connect(&workspace.document(), &Document::replaced, this, &CellEditor::dismiss);
    connect(&workspace.document(), &Document::changed, this, &CellEditor::dismiss);
}

void CellEditor::open(Row star, Field field, const QRect& cell, const std::optional<QString>& typed)
{
    finish();
    const Galaxy galaxy = m_workspace.galaxy();
    const FieldInfo& info = galaxy.fields()[field];
    m_star = star;
    m_field = field;
    if (!info.isEditable || !galaxy.stars().contains(star)) {
        showProblem(info.isEditable ? QString() : tr("%1 cannot be changed. %2").arg(info.label, info.help));
        return;
    }
    showProblem({});
    const Value value = fieldValue(galaxy, star, field);
    m_oldText = info.type == FieldType::Star ? displayValue(galaxy, star, field) : toQString(formatValue(value));
    if (info.type == FieldType::Number)
        m_oldText = typedNumber(std::get<double>(value) / storedPerShown(info));
    const bool hasLines = field == Field::Notes || m_oldText.contains(u'\n');
    if (info.type == FieldType::Boolean && (!typed || typed == u" ")) {
        write(Value(!std::get<bool>(value)));
    } else if (!typed && info.type == FieldType::Choice) {
        offerChoices(cell);
    } else if (!typed && info.type == FieldType::Color) {
        if (const QColor color = QColorDialog::getColor(QColor(m_oldText), window(), info.label); color.isValid())
            write(Value(color.name().toStdString()));
    } else if (!typed && hasLines) {
        bool isAccepted = false;
        const QString label = Qt::convertFromPlainText(displayName(galaxy, star), Qt::WhiteSpaceNormal);
        const QString text = QInputDialog::getMultiLineText(window(), info.label, label, m_oldText, &isAccepted);
        if (isAccepted && text != m_oldText)
            write(Value(text.toStdString()));
    } else {
        openLine(cell, typed);
    }
}

void CellEditor::finish()
{
    if (m_isOpen)
        enter();
    dismiss();
}

bool CellEditor::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return (event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event))) || QLineEdit::event(event);
}

void CellEditor::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish();
}

void CellEditor::openLine(const QRect& cell, const std::optional<QString>& typed)
{
    const FieldInfo& info = m_workspace.galaxy().fields()[m_field];
    QStringList choices;
    for (const std::string& choice : info.choices)
        choices.append(toQString(choice));
    auto* completion = new QCompleter(choices, this); // Setting it deletes the one before.
    completion->setCompletionMode(QCompleter::InlineCompletion);
    completion->setCaseSensitivity(Qt::CaseInsensitive);
    setCompleter(completion);

    m_listing.hold();
    m_isOpen = true;
    setAccessibleName(info.label);
    setAlignment(Qt::AlignVCenter | (info.isNumeric() ? Qt::AlignRight : Qt::AlignLeft));
    setGeometry(cell);
    setText(typed.value_or(m_oldText));
    show();
    setFocus();
    if (!typed) {
        selectAll();
    } else if (!typed->isEmpty()) {
        completion->setCompletionPrefix(*typed);
        completion->complete();
    }
}

void CellEditor::offerChoices(const QRect& cell)
{
    auto* menu = new QMenu(parentWidget());
    menu->setObjectName("cellChoices");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setMinimumWidth(cell.width());
    for (const std::string& choice : m_workspace.galaxy().fields()[m_field].choices) {
        QAction* action = menu->addAction(choice.empty() ? tr("(none)") : menuText(toQString(choice)), this,
                                          [this, choice] { write(Value(choice)); });
        action->setCheckable(true);
        action->setChecked(toQString(choice) == m_oldText);
        if (action->isChecked())
            menu->setActiveAction(action);
    }
    m_listing.hold();
    menu->popup(parentWidget()->mapToGlobal(cell.bottomLeft()));
}

bool CellEditor::takeKey(const QKeyEvent& key)
{
    static const std::map<int, std::pair<int, int>> steps{{Qt::Key_Return, {1, 0}}, {Qt::Key_Enter, {1, 0}},
                                                          {Qt::Key_Down, {1, 0}},   {Qt::Key_Up, {-1, 0}},
                                                          {Qt::Key_Tab, {0, 1}},    {Qt::Key_Backtab, {0, -1}}};
    if (key.key() == Qt::Key_Escape) {
        showProblem({});
        dismiss();
        return true;
    }
    const auto step = steps.find(key.key());
    if (step != steps.end() && enter()) {
        dismiss();
        Q_EMIT stepped(step->second.first, step->second.second);
    }
    return step != steps.end();
}

/// Returns false if the text was refused.
bool CellEditor::enter()
{
    if (text() == m_oldText) {
        showProblem({});
        return true;
    }
    const Galaxy& galaxy = m_workspace.galaxy();
    const FieldInfo& info = galaxy.fields()[m_field];
    const Result<std::string> plain = plainValue(info, text());
    if (!plain)
        return write(plain.error());
    return write(info.isNumeric() ? info.parse(plain.value()) : parseCell(galaxy, info, plain.value()));
}

bool CellEditor::write(const Result<Value>& value)
{
    const Galaxy& galaxy = m_workspace.galaxy();
    Result<Outcome> outcome =
        value ? editStars(galaxy, {StarSet::of(m_star), {{m_field, value.value()}}}) : value.error();
    if (!outcome) {
        showProblem(tr("%1 was not changed. %2").arg(galaxy.fields()[m_field].label, outcome.error().message()));
        return false;
    }
    showProblem({});
    return m_listing.holdThrough([&] { return m_workspace.perform(std::move(outcome)); });
}

void CellEditor::dismiss()
{
    if (!std::exchange(m_isOpen, false))
        return;
    if (hasFocus())
        parentWidget()->setFocus();
    hide();
}

void CellEditor::showProblem(const QString& problem)
{
    markRefused(*this, !problem.isEmpty());
    Q_EMIT problemChanged(problem);
}

} // namespace starwright
