#pragma once

#include "editor/controls/Typing.h"
#include "editor/system/BodyUnits.h"
#include "ops/systems/BodyProperties.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace starwright {

class BodyEdits;

/// One property of a body in the form: its label, its control, its unit, and the reason if a value was refused.
///
/// Enter or leaving the box enters typed text, and Escape puts the old value back.
class BodyRow : public QWidget {
    Q_OBJECT

public:
    BodyRow(const BodyProperty& property, BodyEdits& edits, QWidget* parent = nullptr);

    /// Shows the value that `body` has, or hides the row if it has none. The unit stays while the body does.
    void showBody(const Body* body);
    /// Enters any text that has been typed.
    void commit();

Q_SIGNALS:
    /// The user is done with the keyboard here.
    void finished();

private:
    QWidget* makeControl();
    QWidget* makeUnit();
    bool isTyping() const;
    double unitSize() const;
    void enter(const Value& value);
    void showValue();
    void setProblem(const QString& problem);

    const BodyProperty& m_property;
    BodyEdits& m_edits;
    std::vector<BodyUnit> m_units;
    std::optional<BodyId> m_body;
    Value m_value;
    Typing m_typing;
    QLabel* m_problem;
    QLineEdit* m_line = nullptr; ///< The property's type decides which of these three there is.
    QComboBox* m_choice = nullptr;
    QCheckBox* m_flag = nullptr;
    QComboBox* m_unit = nullptr; ///< Null unless there are several.
};

} // namespace starwright
