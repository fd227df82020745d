#pragma once

#include "editor/dialogs/FormDialog.h"
#include "model/CustomField.h"

#include <map>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace starwright {

class ColorButton;
class Workspace;

/// Defines a custom field, or changes one. It shows only the rows that the chosen type has.
class FieldDialog : public FormDialog {
    Q_OBJECT

public:
    /// Without an `old` field, it adds a new one.
    FieldDialog(Workspace& workspace, const std::optional<CustomField>& old, QWidget* parent);

protected:
    bool run() override;

private:
    void addRows();
    void fill(const CustomField& field);
    void followType();
    void followChoices();
    FieldType type() const;
    std::vector<std::string> choices() const;
    /// The old choices on whose line a new one stands.
    std::map<std::string, std::string> renamedChoices() const;
    CustomField definition() const;

    Workspace& m_workspace;
    std::optional<CustomField> m_old;
    QLineEdit* m_name;
    QComboBox* m_type;
    QLineEdit* m_min;
    QLineEdit* m_max;
    QPlainTextEdit* m_choices;
    QLabel* m_renames;
    QLineEdit* m_typedDefault;
    ColorButton* m_defaultColor;
    QComboBox* m_chosenDefault;
    QLineEdit* m_help;
    QCheckBox* m_isPrivate;
    QHBoxLayout* m_rangeRow;
    QHBoxLayout* m_typedDefaultRow;
};

} // namespace starwright
