#include "editor/shell/StatusBar.h"

#include "core/Text.h"
#include "editor/controls/ElidedLabel.h"
#include "editor/flight/Cockpit.h"
#include "editor/map/MapView.h"
#include "editor/preferences/KeyHints.h"
#include "editor/shell/Theme.h"
#include "editor/shell/Workspace.h"
#include "editor/system/SystemVisit.h"
#include "model/FieldValues.h"
#include "view/wording/Wording.h"

#include <QLabel>

namespace starwright {

StatusBar::StatusBar(Workspace& workspace, const MapView& map, const SystemVisit& visit, Cockpit& cockpit,
                     QWidget* parent)
    : QStatusBar(parent)
    , m_workspace(workspace)
    , m_map(map)
    , m_visit(visit)
    , m_cockpit(cockpit)
    , m_star(new ElidedLabel)
    , m_count(makeLabel(LabelRole::Plain))
{
    setSizeGripEnabled(false);
    m_star->setObjectName("statusStar");
    addWidget(m_star, 1);
    addPermanentWidget(m_count);

    connect(&map, &MapView::hoverChanged, this, &StatusBar::showStar);
    connect(&map, &MapView::toolUsed, this, &StatusBar::showStar);
    connect(&visit, &SystemVisit::insideChanged, this, &StatusBar::showStar);
    connect(&cockpit.flight(), &Flight::aboardChanged, this, &StatusBar::showStar);
    connect(&cockpit, &Cockpit::mapShownChanged, this, &StatusBar::showStar);
    followKeys(this, [this] { showStar(); });
    for (const auto show : {&StatusBar::showStar, &StatusBar::showCount}) {
        connect(&workspace.scene(), &LiveScene::changed, this, show, Qt::QueuedConnection);
        connect(&workspace.document(), &Document::selectionChanged, this, show, Qt::QueuedConnection);
    }
}

void StatusBar::showStar()
{
    if (m_cockpit.flight().isAboard() && !m_cockpit.isMapShown()) {
        m_star->setText(tr("Drag or press the arrows to look round. Escape leaves the flight."));
        return;
    }
    if (m_visit.isInside()) {
        m_star->setText(tr("Click a body to select it. Drag to orbit, scroll to zoom. %1 returns to the galaxy.")
                            .arg(keyOf("leave-system")));
        return;
    }
    const Galaxy& galaxy = m_workspace.galaxy();
    const std::optional<Row> selected = m_workspace.document().selectedStar();
    const std::optional<Row> star = m_map.hoveredStar() ? m_map.hoveredStar() : selected;
    if (!star || !galaxy.stars().contains(*star)) {
        m_star->setText(
            m_map.tool()
                ? tr("Middle-drag or Alt-drag to orbit, right-drag to pan, scroll to zoom. Escape leaves the tool.")
            : m_workspace.document().selection().stars.isEmpty()
                ? tr("Drag to orbit, right-drag to pan, scroll to zoom. Click a star to select it.")
                : tr("Star Properties and the Edit menu work on all the selected stars. %1 deselects them.")
                      .arg(keyOf("select-none")));
        return;
    }
    QStringList parts{toQString(formatValue(fieldValue(galaxy, *star, Field::Address))).simplified()};
    if (const std::optional<GridCell> cell = galaxy.grid().cellAt(galaxy.position(*star));
        cell && galaxy.grid().sectorNames.contains(*cell))
        parts.append(toQString(galaxy.grid().sectorNames.at(*cell)));
    if (selected && selected != star) {
        const double distanceLy = glm::distance(galaxy.position(*star), galaxy.position(*selected));
        parts.append(tr("%1 from %2").arg(displayDistance(distanceLy), displayName(galaxy, *selected).simplified()));
    }
    // The left-to-right mark keeps a name in Arabic or Hebrew from drawing the next part into itself.
    m_star->setText(parts.join(u"\u200e   ·   "));
}

void StatusBar::showCount()
{
    const QString count = tr("%Ln star(s)", nullptr, int(m_workspace.galaxy().starCount()));
    const std::int64_t selected = m_workspace.document().selection().stars.count();
    if (m_workspace.scene().isPreparing())
        m_count->setText(tr("Preparing the map of %1…").arg(count));
    else
        m_count->setText(selected > 1 ? tr("%1 of %2 selected").arg(displayCount(selected), count) : count);
}

} // namespace starwright
