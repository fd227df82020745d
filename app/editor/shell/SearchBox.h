#pragma once

#include "document/Worker.h"
#include "view/Places.h"

#include <QLineEdit>

class QTreeWidget;

namespace starwright {

class ActionRegistry;
class Workspace;

/// The one search box. As you type it lists places (see `findPlaces`) and the editor's commands; Enter takes one.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    SearchBox(Workspace& workspace, const ActionRegistry& actions, QWidget* window);

Q_SIGNALS:
    /// The search is over, and the keyboard should go back to the map.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    using Choice = std::variant<Place, QAction*>;

    void search();
    void showChoices(const std::vector<Place>& places);
    void take(int index);
    void finish();

    Workspace& m_workspace;
    const ActionRegistry& m_actions;
    QTreeWidget* m_list;
    std::vector<Choice> m_choices;
    bool m_takesFirstChoice = false; ///< Enter was pressed before the choices came.
    Worker m_worker;
};

} // namespace starwright
