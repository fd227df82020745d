#pragma once

#include "editor/controls/Typing.h"
#include "editor/fields/FieldEditor.h"

class QLineEdit;
class QPlainTextEdit;
class QToolButton;

namespace starwright {

/// The editor of anything typed. Leaving the control enters it, and Escape puts the old value back.
class TypedEditor : public FieldEditor {
public:
    TypedEditor(const FieldInfo& info, Workspace& workspace);

    void showValue(const SharedValue& shared) override;
    void commit() override;
    void revert() override;

protected:
    Workspace& workspace() const { return m_workspace; }
    const SharedValue& shared() const { return m_shared; }
    Typing& typing() { return m_typing; }
    bool isTyping() const { return m_typing.isUnderWay(); }
    /// Takes the mark away as soon as refused text has been mended.
    void followTyping();

    virtual QString typedText() const = 0;
    virtual void showText(const QString& text, const QString& placeholder) = 0;
    virtual bool canRedoTyping() const = 0;
    /// `value` has been typed over `oldText`.
    virtual void enterTyped(const Value& value, const QString& oldText);

private:
    Result<Value> typedValue() const;

    Workspace& m_workspace;
    SharedValue m_shared;
    Typing m_typing;
};

class LineEditor : public TypedEditor {
public:
    LineEditor(const FieldInfo& info, Workspace& workspace);

    void setReadOnly(bool isReadOnly) override;

protected:
    QLineEdit& line() const { return *m_line; }
    /// Puts `button` after the line.
    void addButton(QToolButton* button, const QString& help);

    QString typedText() const override;
    void showText(const QString& text, const QString& placeholder) override;
    bool canRedoTyping() const override;

private:
    void finishTyping();

    QLineEdit* m_line;
    QBoxLayout* m_row;
};

class ParagraphEditor : public TypedEditor {
public:
    ParagraphEditor(const FieldInfo& info, Workspace& workspace);

    void setReadOnly(bool isReadOnly) override;

protected:
    QString typedText() const override;
    void showText(const QString& text, const QString& placeholder) override;
    bool canRedoTyping() const override;

private:
    QPlainTextEdit* m_text;
};

} // namespace starwright
