#include "editor/routes/RoutesPanel.h"

#include "core/Text.h"
#include "editor/controls/IconButton.h"
#include "editor/controls/PlainTable.h"
#include "editor/controls/TextTableModel.h"
#include "editor/dialogs/JobDialog.h"
#include "editor/dialogs/Messages.h"
#include "editor/dialogs/Operations.h"
#include "editor/routes/JourneyForm.h"
#include "editor/routes/LiveRoute.h"
#include "editor/routes/SavedRouteBar.h"
#include "editor/shell/Docks.h"
#include "editor/shell/Workspace.h"
#include "formats/table/HopsCsv.h"
#include "ops/Draft.h"
#include "ops/lanes/Bridges.h"
#include "view/Moves.h"
#include "view/wording/RouteWording.h"
#include "view/wording/Wording.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

#include <algorithm>
#include <numeric>

namespace starwright {

RoutesPanel::RoutesPanel(Workspace& workspace, LiveRoute& route)
    : m_workspace(workspace)
    , m_route(route)
    , m_saved(new SavedRouteBar(workspace, route))
    , m_frame(makeIconButton("routeFrame", "frame-selection", tr("Show the whole route, or its gap")))
    , m_copy(makeIconButton("routeCopy", "copy", tr("Copy the hops as CSV")))
    , m_fly(new QPushButton(tr("Fly")))
    , m_status(makeLabel(LabelRole::Plain))
    , m_cancel(new QPushButton(tr("Cancel")))
    , m_retry(new QPushButton(tr("Search Again")))
    , m_showGap(new QPushButton(tr("Show Gap")))
    , m_useRange(new QPushButton)
    , m_bridge(new QPushButton(tr("Add Bridging Stars")))
    , m_hops(new TextTableModel({tr("Jump"), tr("Star"), tr("Hop"), tr("So Far")}, this))
    , m_table(makePlainTable(m_hops))
{
    m_status->setObjectName("routeStatus");
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_table->setObjectName("routeHops");
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch); // For the stars' names.
    m_table->horizontalHeader()->setResizeContentsPrecision(100);
    m_table->horizontalHeader()->setMinimumSectionSize(9 * fontMetrics().averageCharWidth());
    auto* form = new JourneyForm(workspace, route);
    setFocusProxy(form);
    auto* results = new QVBoxLayout;
    results->setContentsMargins(0, 4, 8, 6);
    results->setSpacing(4);
    results->addLayout(makeBar());
    results->addWidget(m_status);
    results->addLayout(makeWaysOut());
    results->addWidget(m_table, 1);
    results->addStretch();
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->addWidget(Docks::scrolling(form), 7);
    columns->addLayout(results, 8);

    const auto goTo = [this](const QModelIndex& index) {
        if (const std::optional<Route>& shown = m_route.route())
            m_workspace.goToStar(shown->stars.at(index.row()));
    };
    connect(m_table, &QTableView::clicked, this, goTo);
    connect(m_table, &QTableView::activated, this, goTo);
    connect(&route, &LiveRoute::routeChanged, this, &RoutesPanel::showRoute);
    connect(&route, &LiveRoute::journeyChanged, this, [this] { m_framesWhenFound = false; });
    const auto frameWhenFound = [this] {
        m_framesWhenFound = true;
        showRoute();
    };
    connect(m_saved, &SavedRouteBar::opened, this, frameWhenFound);
    connect(form, &JourneyForm::endTyped, this, frameWhenFound);
    connect(&workspace.document(), &Document::changed, this, [this] {
        m_status->setText(status());
        m_table->viewport()->update();
    });
    showRoute();
}

void RoutesPanel::saveRoute()
{
    m_saved->save();
}

void RoutesPanel::frameRoute()
{
    const std::optional<Route>& route = m_route.route();
    if (!route)
        return;
    const StarSet stars = route->isFound ? StarSet::of(route->stars)
                          : route->gap   ? StarSet::of(std::array{route->gap->from, route->gap->to})
                                         : route->reached;
    // A route needs room for its names, and a gap for the stars on either side.
    m_workspace.frame(stars, stars.count() <= 1 ? 1 : route->gap ? 2.5 : 1.3);
}

void RoutesPanel::copyHops()
{
    if (const std::optional<Route>& route = m_route.route()) {
        QGuiApplication::clipboard()->setText(toQString(hopsCsv(m_workspace.galaxy(), *route)));
        Q_EMIT m_workspace.reported({tr("Copied %Ln hop(s) as CSV.", nullptr, route->jumps())});
    }
}

void RoutesPanel::bridgeGaps()
{
    const Journey journey = m_route.journey();
    const QString title = tr("Add Bridging Stars");
    Outcome bridges;
    const Result<std::int64_t> planned = runJob(this, title, [&, galaxy = m_workspace.galaxy()](Progress& progress) {
        return attempt([&]() -> std::int64_t {
            bridges = addBridges(galaxy, journey, progress).value();
            Draft trial(galaxy);
            trial.apply(bridges.changes);
            return trial.galaxy().starCount() - galaxy.starCount();
        });
    });
    if (!planned) {
        m_workspace.warn(planned.error());
        return;
    }
    const std::int64_t count = planned.value();
    const QString detail = tr("It takes that many to span every gap on the way at this range. The panel names only "
                              "the widest gap. A longer range needs fewer stars.");
    if (count <= 1 || confirm(this, tr("Add %1 bridging stars?").arg(displayCount(count)), detail, tr("Add Stars")))
        performOperation(m_workspace, this, title, [&](const Galaxy&, Progress&) { return bridges; });
}

QLayout* RoutesPanel::makeBar()
{
    QToolButton* clear = makeIconButton("routeClear", "close", tr("Clear the route from the form and the map"));
    m_fly->setToolTip(tr("Fly along this route"));
    connect(clear, &QToolButton::clicked, &m_route, &LiveRoute::clear);
    connect(m_frame, &QToolButton::clicked, this, &RoutesPanel::frameRoute);
    connect(m_copy, &QToolButton::clicked, this, &RoutesPanel::copyHops);
    connect(m_fly, &QPushButton::clicked, &m_route, &LiveRoute::fly);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(1);
    bar->addWidget(m_saved, 1);
    bar->addSpacing(10);
    for (QToolButton* button : {m_frame, m_copy, clear})
        bar->addWidget(button);
    bar->addSpacing(4);
    bar->addWidget(m_fly);
    return bar;
}

QLayout* RoutesPanel::makeWaysOut()
{
    m_cancel->setToolTip(tr("Stop the search"));
    m_retry->setToolTip(tr("Start the search again"));
    m_showGap->setToolTip(tr("Bring the gap into view on the map"));
    m_useRange->setToolTip(tr("Give the drive the least range that works"));
    m_bridge->setToolTip(tr("Add pinned stars across the gaps, so that this drive gets through"));
    connect(m_cancel, &QPushButton::clicked, &m_route, &LiveRoute::cancel);
    connect(m_retry, &QPushButton::clicked, &m_route, &LiveRoute::search);
    connect(m_showGap, &QPushButton::clicked, this, &RoutesPanel::frameRoute);
    connect(m_useRange, &QPushButton::clicked, this, &RoutesPanel::useRangeNeeded);
    connect(m_bridge, &QPushButton::clicked, this, &RoutesPanel::bridgeGaps);
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {m_cancel, m_retry, m_showGap, m_useRange, m_bridge})
        row->addWidget(button);
    row->addStretch();
    return row;
}

void RoutesPanel::useRangeNeeded()
{
    const Drive& drive = m_route.journey().drive;
    if (const std::optional<Route>& route = m_route.route(); route && route->rangeNeededLy)
        m_route.setDrive({{}, drive.kind, roundedUpRange(*route->rangeNeededLy), drive.usesWormholes});
}

QString RoutesPanel::status() const
{
    if (const std::optional<Route>& route = m_route.route())
        return describeRoute(m_workspace.galaxy(), m_route.journey(), *route);
    if (!m_route.hasEnds())
        return tr("Type the two ends, or right-click stars on the map and choose Route from Here and Route to Here.");
    if (m_route.isBusy())
        return tr("Searching…");
    return m_route.error().isEmpty() ? tr("The search was cancelled.") : m_route.error();
}

void RoutesPanel::showRoute()
{
    const std::optional<Route>& route = m_route.route();
    m_status->setText(status());
    m_frame->setEnabled(route.has_value());
    m_copy->setEnabled(m_route.isFound());
    m_fly->setEnabled(m_route.isFound());
    m_cancel->setVisible(m_route.isBusy());
    m_retry->setVisible(m_route.hasEnds() && !m_route.isBusy() && !route && m_route.error().isEmpty());
    m_showGap->setVisible(route && route->gap);
    m_useRange->setVisible(route && route->rangeNeededLy);
    if (route && route->rangeNeededLy)
        m_useRange->setText(tr("Use %1").arg(displayRange(roundedUpRange(*route->rangeNeededLy))));
    m_bridge->setVisible(route && canBeBridged(m_route.journey(), *route));
    m_table->setVisible(m_route.isFound());
    showHops();
    if (!m_route.isBusy() && std::exchange(m_framesWhenFound, false))
        frameRoute();
}

void RoutesPanel::showHops()
{
    const Route route = m_route.route().value_or(Route());
    std::vector<double> totalsLy(route.hopsLy.size());
    std::partial_sum(route.hopsLy.begin(), route.hopsLy.end(), totalsLy.begin());
    m_hops->show(int(route.stars.size()), [&workspace = m_workspace, route, totalsLy](int jump) {
        const Galaxy& galaxy = workspace.galaxy();
        const Row star = route.stars[jump];
        if (jump == 0)
            return QStringList{tr("Start"), displayName(galaxy, star)};
        const double hopLy = route.hopsLy[jump - 1];
        const bool isWormhole = hopLy == 0 && galaxy.position(star) != galaxy.position(route.stars[jump - 1]);
        return QStringList{displayCount(jump), displayName(galaxy, star),
                           isWormhole ? tr("Wormhole") : displayDistance(hopLy), displayDistance(totalsLy[jump - 1])};
    });
}

} // namespace starwright
