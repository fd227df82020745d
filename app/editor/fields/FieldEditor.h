#pragma once

#include "ops/stars/Assignment.h"
#include "view/SharedValues.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace starwright {

class Workspace;

/// The control for one field of the selected stars, under its caption. Its kind follows from the field table.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    static FieldEditor* create(const FieldInfo& info, Workspace& workspace);

    const FieldInfo& info() const { return m_info; }
    /// Text that is being typed stays, and so does refused text for as long as the value is the same.
    virtual void showValue(const SharedValue& shared) = 0;
    virtual void setReadOnly(bool isReadOnly);
    /// Enters what has been typed, if anything has. Text that is no value of this field stays, marked as refused.
    virtual void commit() {}
    /// Drops what has been typed, refused or not.
    virtual void revert() {}
    /// Why the text was refused; empty if it was not.
    QString problem() const;
    /// The label that shows the `problem`. It needs more width than a field has, so the panel lays it out.
    QLabel* problemLabel() const { return m_problem; }

Q_SIGNALS:
    /// The user has given a value that the field can hold.
    void entered(const std::vector<starwright::Assignment>& assignments);
    /// The user has pressed Escape, or Enter on text that was not refused.
    void finished();

protected:
    explicit FieldEditor(FieldInfo info);
    /// What stands in for the value when the stars differ.
    static QString mixedText() { return tr("Mixed"); }
    /// Returns the row of the control, which has room for a button.
    QBoxLayout* setControl(QWidget* control);
    void setProblem(const QString& cause);
    void enter(const Value& value) { Q_EMIT entered({{m_info.field, value}}); }

private:
    FieldInfo m_info;
    QLabel* m_problem;
};

} // namespace starwright
