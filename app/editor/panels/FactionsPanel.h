#pragma once

#include "document/Worker.h"
#include "model/Chart.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace starwright {

class FactionForm;
class Workspace;

/// Lists the factions with their colours, stars and capitals, beside a form for the current one.
class FactionsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FactionsPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Puts buttons for these actions above the list.
    void setActions(const QList<QAction*>& actions);

    /// The place in the chart of the faction that the form shows; none if there are no factions.
    std::optional<std::size_t> currentFaction() const;
    /// Adds a faction and makes it the current one. Without a capital, the user is asked to type its name.
    void add(std::optional<StarId> capital);
    /// Changes the faction called `name`, or says why not.
    void change(const std::string& name, const Faction& faction);

Q_SIGNALS:
    void currentFactionChanged();
    /// A faction has been double-clicked, or chosen with Enter.
    void activated();
    void removalWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refill();
    void showCurrent();
    void recount();

    Workspace& m_workspace;
    QLayout* m_buttons;
    QLabel* m_empty;
    QTreeWidget* m_list;
    FactionForm* m_form;
    Worker m_counter;
};

} // namespace starwright
