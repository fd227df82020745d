#pragma once

#include "model/StarId.h"

#include <QAction>

#include <array>
#include <functional>

class QMainWindow;
class QMenu;

namespace starwright {

class Workspace;

enum class Menu { File, Edit, Select, Tools, Design, Travel, System, View, Go, Chart, Help };

/// Every command of the editor, under a stable id. The menus, the tool bar, the map's context menu and the search box
/// all take their actions from here.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    struct Spec {
        const char* id; ///< Also the name of its icon, if there is one of that name.
        QString text;
        QString help;
        QList<QKeySequence> keys{};
    };

    ActionRegistry(Workspace& workspace, QMainWindow* window);

    QMenu* menu(Menu which) const { return m_menus[std::size_t(which)]; }
    /// Appends an action to a menu. Text that is being typed in a panel is entered before `run` is called.
    QAction* add(QMenu* menu, const Spec& spec, std::function<void()> run);

    /// Appends an action that works on the selected star, and is disabled unless there is exactly one.
    QAction* addForStar(QMenu* menu, const Spec& spec, std::function<void(Row)> run);

    /// Appends an action that is disabled while no star is selected.
    QAction* addForSelection(QMenu* menu, const Spec& spec, std::function<void()> run);

    /// The actions with these ids. An empty id gives a separator.
    QList<QAction*> list(std::initializer_list<const char*> ids);
    enum class Within { Title, TitleAndHelp };
    /// The enabled actions in whose texts each word of `text` begins a word.
    QList<QAction*> find(const QString& text, Within within) const;

protected:
    /// Keeps text boxes from taking Ctrl+K and the like, which on X11 they read as Emacs keys that delete text.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workspace& m_workspace;
    std::array<QMenu*, 11> m_menus{};
};

} // namespace starwright
