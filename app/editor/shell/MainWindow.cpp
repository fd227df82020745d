#include "editor/shell/MainWindow.h"

#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/actions/FileActions.h"
#include "editor/actions/RouteActions.h"
#include "editor/balance/BalanceDocks.h"
#include "editor/compare/ChangesPanel.h"
#include "editor/dialogs/Messages.h"
#include "editor/fields/PropertiesPanel.h"
#include "editor/filters/FilterPanel.h"
#include "editor/flight/Cockpit.h"
#include "editor/help/FirstRun.h"
#include "editor/map/MapView.h"
#include "editor/names/DuplicatesPanel.h"
#include "editor/panels/FactionsPanel.h"
#include "editor/panels/HistoryPanel.h"
#include "editor/panels/LayersPanel.h"
#include "editor/preferences/PreferencesDialog.h"
#include "editor/preferences/WindowMemory.h"
#include "editor/problems/ProblemsPanel.h"
#include "editor/recovery/RecoveryActions.h"
#include "editor/routes/LiveRoute.h"
#include "editor/routes/ReachPanel.h"
#include "editor/routes/RoutesPanel.h"
#include "editor/saving/SavingSigns.h"
#include "editor/shell/Docks.h"
#include "editor/shell/SearchBox.h"
#include "editor/shell/StatusBar.h"
#include "editor/system/CentralPages.h"
#include "editor/system/SystemPanel.h"
#include "editor/table/TablePanel.h"
#include "editor/tools/ToolBox.h"
#include "editor/tools/Tools.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QScreen>
#include <QToolBar>
#include <QVBoxLayout>

namespace starwright {
namespace {

/// Holds the map with its tools, and has room below them for the welcome page.
QWidget* makeMapPage(ToolBox* tools, MapView* map)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(tools, 1);
    page->setFocusProxy(map);
    return page;
}

void addMapMenus(ActionRegistry& actions, MapView& map)
{
    const QList<QAction*> forStars =
        actions.list({"enter-system", "frame-selection", "rename", "rename-stars", "transform", "copy-address", ""})
        + actions.list({"set-marker", "force-label", "found-faction", "export-sky", ""})
        + actions.list({"route-from", "route-via", "route-to", "reach-from", ""})
        + actions.list({"cut", "copy", "duplicate", "delete-star", "", "pin", "unpin", "lock", "unlock", ""})
        + actions.list({"paste", "add-star", "name-sector"});
    map.setContextActions(
        forStars, actions.list({"paste", "add-star", "name-sector", "", "select-none", "add-bookmark", "frame-all"}));
}

QToolBar* makeToolBar(ActionRegistry& actions, QWidget* search)
{
    auto* bar = new QToolBar(MainWindow::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    bar->addActions(actions.list({"new", "open", "save", "import", "export", "export-image", ""}));
    bar->addActions(actions.list({"undo", "redo", "", "add-star", "delete-star", ""}));
    bar->addActions(actions.list({"back", "forward", "frame-all", "frame-selection", "go-to-marker", ""}));
    bar->addActions(actions.list({"view-top", "view-side", "view-perspective", "", "panel-table", ""}));
    bar->addWidget(search);
    return bar;
}

} // namespace

MainWindow::MainWindow()
{
    auto* map = new MapView(m_workspace);
    connect(
        map, &MapCanvas::failed, this,
        [this](const QString& cause) { showError(this, tr("The map cannot be drawn."), Error(cause)); },
        Qt::QueuedConnection);

    auto* filterPanel = new FilterPanel(m_workspace);
    auto* properties = new PropertiesPanel(m_workspace);
    auto* docks = new Docks(this);
    QDockWidget* filterDock =
        docks->addBeside(Qt::LeftDockWidgetArea, {250, 340}, "filters", tr("Filters"), Docks::scrolling(filterPanel));
    docks->addBeside(Qt::LeftDockWidgetArea, {250, 320}, "layers", tr("Layers"),
                     Docks::scrolling(new LayersPanel(m_workspace)));
    QDockWidget* propertiesDock = docks->addBeside(Qt::RightDockWidgetArea, {320, 400}, "properties",
                                                   tr("Star Properties"), Docks::scrolling(properties));
    auto* systemPanel = new SystemPanel(m_workspace);
    docks->addBeside(Qt::RightDockWidgetArea, {320, 260}, "system", tr("System Map"), systemPanel);
    auto* table = new TablePanel(m_workspace);
    docks->addBelow({"table", tr("Star Table"), tr("List the stars that match the filter"), {Qt::CTRL | Qt::Key_T}},
                    table);
    auto* factions = new FactionsPanel(m_workspace);
    QDockWidget* factionsDock =
        docks->addBelow({"factions", tr("Factions"), tr("List, add and change the factions")}, factions);
    docks->addBelow({"history", tr("History"), tr("List the changes, and go back to any"), {Qt::CTRL | Qt::Key_H}},
                    new HistoryPanel(m_workspace));
    QDockWidget* duplicatesDock =
        docks->addBelow({"duplicates", tr("Duplicate Names"), tr("Show or hide the stars that share a name")},
                        new DuplicatesPanel(m_workspace));
    auto* changes = new ChangesPanel(m_workspace);
    QDockWidget* changesDock =
        docks->addBelow({"changes", tr("Changes"), tr("List how the galaxy differs from a file")}, changes);
    auto* route = new LiveRoute(m_workspace.document(), this);
    const TravelDocks travelDocks{
        docks->addBelow({"routes", tr("Routes"), tr("Plan a route, or see what blocks it"), {Qt::CTRL | Qt::Key_J}},
                        new RoutesPanel(m_workspace, *route)),
        docks->addBelow({"reach", tr("Reach"), tr("Colour the map by jumps from a star")},
                        new ReachPanel(m_workspace, *route))};
    QDockWidget* problemsDock = docks->addBelow({"problems",
                                                 tr("Problems"),
                                                 tr("List the rules and the galaxy's problems"),
                                                 {Qt::CTRL | Qt::SHIFT | Qt::Key_M}},
                                                new ProblemsPanel(m_workspace, *route));

    auto* actions = new ActionRegistry(m_workspace, this);
    auto* tools = new ToolBox(map, *actions);
    QWidget* mapPage = makeMapPage(tools, map);
    auto* pages = new CentralPages(m_workspace, mapPage, *map, *docks);
    setCentralWidget(pages);
    auto* cockpit = new Cockpit(*pages, *map, *docks, [route] { return route->journey().drive; });
    setStatusBar(new StatusBar(m_workspace, *map, pages->visit(), *cockpit));
    connect(systemPanel, &SystemPanel::enterWanted, &pages->visit(), &SystemVisit::enter);
    connect(properties, &PropertiesPanel::finished, pages, qOverload<>(&QWidget::setFocus));
    addSelectTools(*tools, m_workspace);
    addTransformTools(*tools, m_workspace);
    addMeasureTools(*tools);
    addLaneActions(*actions, m_workspace, *tools);
    auto* search = new SearchBox(m_workspace, *actions, this);
    connect(search, &SearchBox::finished, pages, qOverload<>(&QWidget::setFocus));
    m_files = new FileActions(*actions, m_workspace, this);
    m_recovery = new RecoveryActions(*actions, m_workspace, [this] { return m_files->mayDiscard(); }, this);
    addCompareActions(*actions, m_workspace, *map, *changes, changesDock);
    addEditActions(*actions, m_workspace, *map, [propertiesDock, properties] {
        Docks::reveal(propertiesDock);
        properties->editName();
    });
    table->addCommands(*actions);
    addSelectActions(*actions, m_workspace, this);
    addFieldActions(*actions, m_workspace, this);
    addGoActions(*actions, m_workspace, search);
    addProblemActions(*actions, problemsDock, *map, statusBar());
    addBalanceDocks(*actions, m_workspace, *docks, *route, *map);
    addViewActions(*actions, m_workspace, *docks);
    addFocusActions(*actions, this);
    addChartActions(*actions, m_workspace, *map);
    addFactionActions(*actions, m_workspace, *factions, factionsDock);
    addNameActions(*actions, m_workspace, this, [duplicatesDock] { Docks::reveal(duplicatesDock); });
    addFilterActions(*actions, m_workspace, this, [filterDock, filterPanel] {
        Docks::reveal(filterDock);
        filterPanel->editQuery();
    });
    addRegenerateActions(*actions, m_workspace, this);
    addBrushActions(*actions, m_workspace, *tools);
    addRouteActions(*actions, m_workspace, *route, *map, travelDocks);
    connect(route, &LiveRoute::flightWanted, &cockpit->flight(), &Flight::fly);
    addFlightActions(*actions, *cockpit, this);
    addSystemActions(*actions, *pages);
    addHelpActions(*actions, this);
    m_firstRun = new FirstRun(*actions, *m_files, pages->visit(), *map, mapPage);
    addMapMenus(*actions, *map);
    addToolBar(makeToolBar(*actions, search));
    addSavingSigns(*this, m_files->saving());
    addPreferenceActions(*actions, m_workspace.scene(), this);

    connect(&m_workspace.document(), &Document::statusChanged, this, &MainWindow::showTitle);
    showTitle();
    fitScreen();
    docks->resetLayout();
    restoreWindow(*this);
    map->setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the workspace, so they must go before it does.
    delete statusBar();
    qDeleteAll(findChildren<QDockWidget*>());
    delete centralWidget();
}

void MainWindow::start(const QString& path)
{
    path.isEmpty() ? m_files->showDefaultGalaxy() : m_files->open(path);
    m_recovery->offerAll();
    const Document& document = m_workspace.document();
    m_firstRun->begin(!document.file() && !document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayDiscard());
    if (event->isAccepted()) {
        m_recovery->keeper().discard();
        rememberWindow(*this);
    }
}

void MainWindow::fitScreen()
{
    // The margin leaves room for the window's frame, whose size is not known until it is shown.
    const QSize size = (screen()->availableSize() * 0.92).boundedTo({1760, 1040});
    resize(size);
    if (size.width() < 1366 || size.height() < 768)
        setWindowState(Qt::WindowMaximized);
}

void MainWindow::showTitle()
{
    const Document& document = m_workspace.document();
    QString name = document.path().isEmpty() ? tr("Untitled") : QFileInfo(document.path()).fileName();
    name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")); // Qt's mark for the modified sign.
    setWindowTitle(tr("%1[*] – Starwright").arg(name));
    setWindowModified(document.isModified());
}

} // namespace starwright
