#pragma once

#include "editor/system/BodyEdits.h"
#include "editor/system/SystemVisit.h"
#include "editor/system/WheelSuppressor.h"

#include <QPointer>
#include <QStackedWidget>

class QDockWidget;

namespace starwright {

class Docks;
class MapView;
class SystemPage;
class Toast;

/// The middle of the window, which shows either the galaxy or one star's system, and passes from one to the other.
///
/// A system also gets the room of the panels beside the map, which come back with the galaxy. Reports show in either.
class CentralPages : public QStackedWidget {
    Q_OBJECT

public:
    /// `galaxyPage` holds `map`.
    CentralPages(Workspace& workspace, QWidget* galaxyPage, MapView& map, Docks& docks, QWidget* parent = nullptr);
    ~CentralPages() override;

    SystemVisit& visit() { return m_visit; }
    BodyEdits& edits() { return m_edits; }
    SystemPage& page() const { return *m_page; }

private:
    void showSystem();
    void showGalaxy();

    SystemVisit m_visit;
    BodyEdits m_edits{m_visit};
    WheelSuppressor m_wheel;
    MapView& m_map;
    Docks& m_docks;
    QWidget* m_galaxyPage;
    SystemPage* m_page;
    Toast* m_toast;
    QPointer<QDockWidget> m_floatingDock; ///< The floating System Map, while it is away.
};

} // namespace starwright
