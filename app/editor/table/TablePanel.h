#pragma once

#include "document/Listing.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace starwright {

class ActionRegistry;
class StarGrid;
class Workspace;

/// The Star Table: the filter's matches as rows, with a line that tells of them, and the way to and from spreadsheets.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    explicit TablePanel(Workspace& workspace, QWidget* parent = nullptr);
    ~TablePanel() override;

    const Listing& listing() const { return m_listing; }
    /// Adds the table's commands to the Edit menu, and to its own context menu.
    void addCommands(ActionRegistry& actions);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showStatus();
    void showProblem(const QString& problem);
    void copy(const std::vector<Field>& fields);
    void paste();

    Workspace& m_workspace;
    Listing m_listing;
    StarGrid* m_grid;
    QLabel* m_status;
    QLabel* m_problem;
    QToolButton* m_refresh;
    QList<QAction*> m_contextActions;
};

} // namespace starwright
