#pragma once

#include "editor/actions/ActionRegistry.h"

class QDockWidget;

namespace starwright {

/// The window's panels and their first layout: some beside the map, and the rest as tabs below it, closed until needed.
class Docks : public QObject {
    Q_OBJECT

public:
    explicit Docks(QMainWindow* window);

    /// Adds an open panel to the left or the right of the map.
    QDockWidget* addBeside(Qt::DockWidgetArea area, QSize sizePx, const char* id, const QString& title, QWidget* panel);
    /// Adds a closed tab below the map. Its action, `panel-ID`, has the help and the keys of `spec`.
    QDockWidget* addBelow(const ActionRegistry::Spec& spec, QWidget* panel);

    /// Appends an action that shows or hides each panel added so far, and Reset Layout.
    void addActions(ActionRegistry& actions, QMenu* menu);
    void resetLayout();
    /// Hides the panels that are docked beside the map, or brings back all that were put away, as they were.
    void setSidesAway(bool areAway);
    /// Hides the panels below the map as well as those beside it, until `setSidesAway(false)`.
    void putAllAway();

    /// Opens a dock, and brings it to the front of its tabs.
    static void reveal(QDockWidget* dock);
    /// `panel` with a scroll bar for when its dock is too low.
    static QWidget* scrolling(QWidget* panel);

private:
    struct Berth {
        QDockWidget* dock;
        Qt::DockWidgetArea area;
        QSize sizePx;
        QString help;
        QList<QKeySequence> keys;
    };

    /// How a panel was when it was put away.
    struct Away {
        QDockWidget* dock;
        QSize sizePx;
        bool wasInFront;
    };

    void putAway(Qt::DockWidgetAreas areas);
    void bringBack();
    QDockWidget* add(Qt::DockWidgetArea area, QSize sizePx, const ActionRegistry::Spec& spec, QWidget* panel);

    QMainWindow* m_window;
    std::vector<Berth> m_berths;
    std::vector<Away> m_away;
};

} // namespace starwright
