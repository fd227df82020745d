#pragma once

#include <QStatusBar>

class QLabel;

namespace starwright {

class Cockpit;
class MapView;
class SystemVisit;
class Workspace;

/// The address of the star under the cursor, or else of the selected one, and how many stars there are and are
/// selected.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, const MapView& map, const SystemVisit& visit, Cockpit& cockpit,
              QWidget* parent = nullptr);

private:
    void showStar();
    void showCount();

    Workspace& m_workspace;
    const MapView& m_map;
    const SystemVisit& m_visit;
    Cockpit& m_cockpit;
    QLabel* m_star;
    QLabel* m_count;
};

} // namespace starwright
