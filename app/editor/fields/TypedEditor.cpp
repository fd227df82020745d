#include "editor/fields/TypedEditor.h"

#include "core/Text.h"
#include "editor/shell/Workspace.h"
#include "query/Names.h"
#include "view/wording/TypedNumbers.h"
#include "view/wording/Wording.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStyle>
#include <QToolButton>

namespace starwright {

TypedEditor::TypedEditor(const FieldInfo& info, Workspace& workspace)
    : FieldEditor(info)
    , m_workspace(workspace)
    , m_typing({.text = [this] { return typedText(); },
                .canRedo = [this] { return canRedoTyping(); },
                .commit = [this] { commit(); },
                .drop =
                    [this] {
                        revert();
                        Q_EMIT finished();
                    }})
{
}

void TypedEditor::showValue(const SharedValue& shared)
{
    const bool isSame = std::exchange(m_shared, shared) == shared;
    if (problem().isEmpty() ? !isTyping() : !isSame)
        revert();
}

void TypedEditor::commit()
{
    if (!isTyping())
        return setProblem({});
    const Result<Value> value = typedValue();
    setProblem(value ? QString() : value.error().message());
    if (value)
        enterTyped(value.value(), m_typing.settle());
}

void TypedEditor::revert()
{
    setProblem({});
    if (m_shared.value)
        showText(displayValue(m_workspace.galaxy(), info(), *m_shared.value),
                 info().field == Field::Name ? info().label : QString());
    else
        showText(toQString(m_shared.tagsOfAll), mixedText());
    m_typing.settle();
}

void TypedEditor::followTyping()
{
    if (!problem().isEmpty() && (!isTyping() || typedValue()))
        setProblem({});
}

void TypedEditor::enterTyped(const Value& value, const QString& /*oldText*/)
{
    enter(value);
}

Result<Value> TypedEditor::typedValue() const
{
    const Result<std::string> plain = plainValue(info(), typedText());
    return plain ? parseValue(m_workspace.galaxy(), info(), plain.value()) : plain.error();
}

LineEditor::LineEditor(const FieldInfo& info, Workspace& workspace)
    : TypedEditor(info, workspace)
    , m_line(new QLineEdit)
    , m_row(setControl(m_line))
{
    m_line->setMaxLength(std::numeric_limits<int>::max()); // The field's own limit comes with a reason.
    typing().watch(*m_line);
    connect(m_line, &QLineEdit::returnPressed, this, &LineEditor::finishTyping);
    connect(m_line, &QLineEdit::textEdited, this, &LineEditor::followTyping);
}

void LineEditor::setReadOnly(bool isReadOnly)
{
    if (m_line->isReadOnly() == isReadOnly)
        return;
    m_line->setReadOnly(isReadOnly);
    style()->polish(m_line);
}

void LineEditor::addButton(QToolButton* button, const QString& help)
{
    button->setToolTip(help);
    button->setAccessibleName(help);
    m_row->addWidget(button);
}

QString LineEditor::typedText() const
{
    return m_line->text().trimmed();
}

void LineEditor::showText(const QString& text, const QString& placeholder)
{
    m_line->setPlaceholderText(placeholder);
    m_line->setModified(false);
    if (m_line->hasFocus() && text == typedText())
        return; // The cursor stays where it is, so typing can go on after a save.
    m_line->setText(text);
    m_line->setCursorPosition(0);
}

bool LineEditor::canRedoTyping() const
{
    return m_line->isRedoAvailable();
}

void LineEditor::finishTyping()
{
    // Mixed values look empty already, so emptying them takes typing, deleting and Enter.
    const bool isEmptied = !shared().value && m_line->isModified() && !isTyping() && typedText().isEmpty();
    if (const Result<Value> empty = info().parse({}); isEmptied && empty)
        enterTyped(empty.value(), {});
    else
        commit();
    if (problem().isEmpty())
        Q_EMIT finished();
}

ParagraphEditor::ParagraphEditor(const FieldInfo& info, Workspace& workspace)
    : TypedEditor(info, workspace)
    , m_text(new QPlainTextEdit)
{
    setControl(m_text);
    typing().watch(*m_text);
    m_text->setTabChangesFocus(true);
    m_text->setMinimumHeight(40);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ParagraphEditor::followTyping);
}

void ParagraphEditor::setReadOnly(bool isReadOnly)
{
    if (m_text->isReadOnly() == isReadOnly)
        return;
    m_text->setReadOnly(isReadOnly);
    style()->polish(m_text);
}

QString ParagraphEditor::typedText() const
{
    return m_text->toPlainText();
}

void ParagraphEditor::showText(const QString& text, const QString& placeholder)
{
    m_text->setPlaceholderText(placeholder);
    if (text != typedText())
        m_text->setPlainText(text);
}

bool ParagraphEditor::canRedoTyping() const
{
    return m_text->document()->isRedoAvailable();
}

} // namespace starwright
