#include "editor/system/CentralPages.h"

#include "editor/map/MapView.h"
#include "editor/map/ReducedMotion.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Toast.h"
#include "editor/shell/Workspace.h"
#include "editor/system/SystemPage.h"
#include "systemview/SystemView.h"

#include <QDockWidget>

namespace starwright {

using namespace Qt::StringLiterals;

CentralPages::CentralPages(Workspace& workspace, QWidget* galaxyPage, MapView& map, Docks& docks, QWidget* parent)
    : QStackedWidget(parent)
    , m_visit(workspace)
    , m_map(map)
    , m_docks(docks)
    , m_galaxyPage(galaxyPage)
    , m_page(new SystemPage(m_visit, m_edits))
    , m_toast(new Toast(&map))
{
    addWidget(m_galaxyPage);
    addWidget(m_page);
    // The page that is out of sight must not keep the window's panels from growing.
    m_page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(&map);

    connect(&workspace, &Workspace::reported, m_toast, &Toast::showReport);
    connect(&workspace.document(), &Document::changed, m_toast, &QWidget::hide);
    connect(&workspace.document(), &Document::replaced, m_toast, &QWidget::hide);
    connect(&map, &MapView::starEntered, &m_visit, &SystemVisit::enter);
    connect(&m_visit, &SystemVisit::insideChanged, this, [this](bool isInside) {
        isInside ? showSystem() : showGalaxy();
        setFocus();
        m_wheel.suppressUntilPause();
    });
}

CentralPages::~CentralPages()
{
    // It refers to the visit, so it must go first.
    delete m_page;
}

void CentralPages::showSystem()
{
    m_toast->hide();
    setCurrentWidget(m_page);
    setFocusProxy(m_page);
    m_docks.setSidesAway(true);
    if (auto* dock = window()->findChild<QDockWidget*>(u"system"_s); dock && dock->isFloating() && !dock->isHidden()) {
        m_floatingDock = dock;
        dock->hide();
        activateWindow();
    }

    // Queued, since the view gets its scene after this.
    const auto arrive = [&view = m_page->view(), from = m_visit.workspace().navigator().viewpoint()] {
        view.setDirection(from.yawDeg, from.pitchDeg);
        view.flyIn(!isMotionReduced());
    };
    QMetaObject::invokeMethod(m_page, arrive, Qt::QueuedConnection);
}

void CentralPages::showGalaxy()
{
    m_toast->hide();
    m_docks.setSidesAway(false);
    if (QDockWidget* dock = std::exchange(m_floatingDock, nullptr)) {
        // The keys stay with the map.
        dock->setAttribute(Qt::WA_ShowWithoutActivating);
        dock->show();
    }
    setCurrentWidget(m_galaxyPage);
    setFocusProxy(&m_map);
}

} // namespace starwright
