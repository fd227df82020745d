#pragma once

#include "editor/fields/FieldEditor.h"

#include <QStringList>

class QPushButton;

namespace starwright {

/// The editors of one field table, laid out for the Star Properties dock.
class PropertiesForm : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesForm(Workspace& workspace);

    /// Whether it was made for this very table.
    bool isFor(const FieldTable& fields) const { return &*fields.begin() == &*m_fields.begin(); }
    FieldEditor& editor(Field field) const { return *m_editors.at(field); }
    /// It is hidden until the panel has values to offer.
    QPushButton& typicalButton() const { return *m_typical; }

    /// `values` has one for each field. The name and the position, which tell stars apart, show only for one star.
    void showValues(const std::vector<SharedValue>& values, std::int64_t starCount);
    void commitTyping();
    /// Drops all refused text, and returns why it was refused.
    QStringList dropRefusedText();

Q_SIGNALS:
    void entered(const std::vector<starwright::Assignment>& assignments);
    void finished();
    void addressWanted();
    void newFieldWanted();

private:
    QBoxLayout* addRow(const std::vector<Field>& fields);
    void addFlagRow();
    void addOtherRows();

    Workspace& m_workspace;
    FieldTable m_fields;
    QLabel* m_heading;
    QWidget* m_copyButton = nullptr;
    QPushButton* m_typical;
    std::map<Field, FieldEditor*> m_editors;
};

} // namespace starwright
