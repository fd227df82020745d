#include "editor/routes/SavedRouteBar.h"

#include "core/Text.h"
#include "editor/controls/ChoiceList.h"
#include "editor/controls/IconButton.h"
#include "editor/dialogs/Messages.h"
#include "editor/dialogs/Operations.h"
#include "editor/routes/LiveRoute.h"
#include "editor/shell/Workspace.h"
#include "model/FieldValues.h"
#include "ops/chart/Routes.h"
#include "query/Journeys.h"
#include "query/StarMentions.h"

#include <QBoxLayout>

namespace starwright {
namespace {

/// The journey without what makes no difference: how its queries name stars, and the range of a lanes drive.
Journey essenceOf(Journey journey, const Galaxy& galaxy)
{
    journey.avoid = withStarIds(journey.avoid, galaxy);
    journey.refuelAt = withStarIds(journey.refuelAt, galaxy);
    if (journey.drive.kind == Drive::Kind::Lanes)
        journey.drive.rangeLy = 0;
    return journey;
}

/// Its own name, or else its ends. Saving replaces the route of that name, so another route's is never offered.
QString suggestedName(const Galaxy& galaxy, const Journey& journey)
{
    const std::optional<Row> start = galaxy.rowOf(journey.stops.front());
    const std::optional<Row> end = galaxy.rowOf(journey.stops.back());
    if (!journey.name.empty() || !start || !end)
        return toQString(journey.name);
    const QString ends =
        QStringLiteral("%1 - %2").arg(displayName(galaxy, *start), displayName(galaxy, *end)).simplified();
    return findSavedRoute(galaxy.chart(), ends.toStdString()) ? QString() : ends;
}

} // namespace

SavedRouteBar::SavedRouteBar(Workspace& workspace, LiveRoute& route)
    : m_workspace(workspace)
    , m_route(route)
    , m_list(new ChoiceList)
    , m_save(makeIconButton("routeSave", "save", tr("Save this route in the galaxy, under a name")))
    , m_rename(makeIconButton("routeRename", "rename", tr("Rename this saved route")))
    , m_remove(makeIconButton("routeRemove", "delete-star", tr("Remove this saved route")))
{
    m_list->setObjectName("savedRoutes");
    m_list->setAccessibleName(tr("Saved routes"));
    m_list->setPlaceholderText(tr("Saved routes"));
    m_list->setToolTip(tr("Open a saved route. A query can use one as route(\"Name\")."));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(m_list, 1);
    for (QToolButton* button : {m_save, m_rename, m_remove})
        row->addWidget(button);

    connect(m_list, &QComboBox::activated, this, &SavedRouteBar::open);
    connect(m_save, &QToolButton::clicked, this, &SavedRouteBar::save);
    connect(m_rename, &QToolButton::clicked, this, &SavedRouteBar::rename);
    connect(m_remove, &QToolButton::clicked, this, &SavedRouteBar::remove);
    connect(&route, &LiveRoute::journeyChanged, this, &SavedRouteBar::showRoutes);
    connect(&workspace.document(), &Document::changed, this, &SavedRouteBar::showRoutes);
    showRoutes();
}

void SavedRouteBar::save()
{
    Q_EMIT m_workspace.aboutToAct();
    Journey journey = m_route.journey();
    const std::optional<QString> name =
        askForText(this, tr("Save Route"), tr("The route's name:"), suggestedName(m_workspace.galaxy(), journey));
    journey.name = name.value_or(QString()).simplified().toStdString();
    const auto operation = [&](const Galaxy& galaxy, Progress&) { return saveRoute(galaxy, journey); };
    if (name && performOperation(m_workspace, this, tr("Save Route"), operation))
        m_route.setJourney(journey);
}

void SavedRouteBar::open(int index)
{
    const Galaxy& galaxy = m_workspace.galaxy();
    Journey journey = galaxy.chart().routes.at(index);
    journey.avoid = withStarNames(journey.avoid, galaxy);
    journey.refuelAt = withStarNames(journey.refuelAt, galaxy);
    m_route.setJourney(std::move(journey));
    Q_EMIT opened();
}

void SavedRouteBar::rename()
{
    const std::string old = m_route.journey().name;
    const std::optional<QString> name = askForText(this, tr("Rename Route"), tr("The route's name:"), toQString(old));
    const auto operation = [&](const Galaxy& galaxy, Progress&) {
        return renameRoute(galaxy, old, name->toStdString());
    };
    if (name)
        performOperation(m_workspace, this, tr("Rename Route"), operation);
}

void SavedRouteBar::remove()
{
    const std::string name = m_route.journey().name;
    performOperation(m_workspace, this, tr("Remove Route"),
                     [&](const Galaxy& galaxy, Progress&) { return removeRoute(galaxy, name); });
}

void SavedRouteBar::showRoutes()
{
    const Galaxy& galaxy = m_workspace.galaxy();
    QStringList names;
    for (const Journey& route : galaxy.chart().routes)
        names.append(toQString(route.name));
    const auto current = int(names.indexOf(toQString(m_route.journey().name)));
    if (current >= 0 && essenceOf(m_route.journey(), galaxy) != essenceOf(galaxy.chart().routes.at(current), galaxy))
        names[current] = tr("%1 (modified)").arg(names[current]);
    m_list->clear();
    m_list->addItems(names);
    m_list->setCurrentIndex(current);
    m_list->setEnabled(!names.isEmpty());
    m_save->setEnabled(m_route.hasEnds());
    m_rename->setEnabled(current >= 0);
    m_remove->setEnabled(current >= 0);
}

} // namespace starwright
