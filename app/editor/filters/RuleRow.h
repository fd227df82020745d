#pragma once

#include "query/FilterForm.h"

#include <QWidget>

class QLabel;

namespace starwright {

class ChoiceList;
class ColorButton;
class SuggestingEdit;
class Workspace;

/// One condition of the Filters panel: a field, a test that suits its type, and an editor for the value.
class RuleRow : public QWidget {
    Q_OBJECT

public:
    explicit RuleRow(Workspace& workspace, QWidget* parent = nullptr);

    const FilterRule& rule() const { return m_rule; }
    /// Shows `rule` with the chart's present fields and choices. One that names something that is gone is kept, faulty.
    void setRule(FilterRule rule);
    /// What is wrong with the rule; empty if nothing is.
    QString fault() const;

Q_SIGNALS:
    void edited();
    void removalAsked();

private:
    void showSubjects();
    void showTests();
    void showValue();
    void chooseSubject(int index);
    void finishEdit();
    void showFault();
    /// Null unless the rule is about a field that exists.
    const FieldInfo* field() const;
    /// The field whose values are typed as the rule's is. A distance is typed as a coordinate is.
    const FieldInfo& testedField() const;
    /// What has been typed, as a query holds it; empty if it can be read in two ways.
    std::string enteredValue() const;

    Workspace& m_workspace;
    FilterRule m_rule;
    ChoiceList* m_subject;
    ChoiceList* m_test;
    SuggestingEdit* m_text;
    ChoiceList* m_choice;
    ColorButton* m_color;
    SuggestingEdit* m_star;
    QLabel* m_fault;
};

} // namespace starwright
