#pragma once

#include "query/FilterForm.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;

namespace starwright {

class QueryEdit;
class RuleList;
class Workspace;

/// The Filters dock. Its controls only write a query, the same as `--where` takes, and show how many stars match.
/// A query that is given to the workspace's Filter from elsewhere is shown in the same controls.
class FilterPanel : public QWidget {
    Q_OBJECT

public:
    explicit FilterPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Puts the keyboard in the query box.
    void editQuery();

protected:
    bool event(QEvent* event) override;

private:
    /// Asks the window for a taller dock when rows or messages have come, so that they are in sight.
    void makeRoom();
    QLayout* makeStationChoices();
    QLayout* makeClassChoices();
    /// What the controls say, but for any part that has a fault.
    FilterForm soundForm() const;
    /// The fault of the first part that `soundForm` leaves out; empty if it leaves out none.
    QString omittedError() const;
    void showForm(const FilterForm& form);
    void followFilter();
    void followChart();
    void applyControls();
    void clear();
    void showResult();

    Workspace& m_workspace;
    QButtonGroup* m_station;
    QButtonGroup* m_classes;
    QLineEdit* m_name;
    RuleList* m_rules;
    QueryEdit* m_query;
    QLabel* m_error;
    QLabel* m_wholeQuery;
    QLabel* m_count;
    QPushButton* m_clear;
    QString m_shownText; ///< The filter's query and omitted error that the controls stand for.
    QString m_shownError;
    int m_neededHeightPx = 0;
    int m_borrowedPx = 0; ///< From the neighbouring dock.
};

} // namespace starwright
