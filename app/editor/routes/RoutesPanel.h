#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;
class QToolButton;

namespace starwright {

class TextTableModel;
class LiveRoute;
class SavedRouteBar;
class Workspace;

/// The Routes dock: the journey's form beside its hops, or beside what blocks it and the ways round that.
class RoutesPanel : public QWidget {
    Q_OBJECT

public:
    RoutesPanel(Workspace& workspace, LiveRoute& route);

    /// Asks for a name, and saves the journey under it.
    void saveRoute();
    /// Brings the route into view, or else its gap.
    void frameRoute();
    void copyHops();
    /// Adds the stars that open the route, and asks first if that takes more than one.
    void bridgeGaps();

private:
    QLayout* makeBar();
    QLayout* makeWaysOut();
    void useRangeNeeded();
    QString status() const;
    void showRoute();
    void showHops();

    Workspace& m_workspace;
    LiveRoute& m_route;
    SavedRouteBar* m_saved;
    QToolButton* m_frame;
    QToolButton* m_copy;
    QPushButton* m_fly;
    QLabel* m_status;
    QPushButton* m_cancel;
    QPushButton* m_retry;
    QPushButton* m_showGap;
    QPushButton* m_useRange;
    QPushButton* m_bridge;
    TextTableModel* m_hops;
    QTableView* m_table;
    bool m_framesWhenFound = false;
};

} // namespace starwright
