#include "editor/routes/LiveRoute.h"

#include "query/Journeys.h"
#include "query/Mention.h"
#include "query/StarMentions.h"
#include "view/TravelPictures.h"

#include <algorithm>

namespace starwright {
namespace {

/// What has become of the entry that had `name`: the one of that name, or the one that took its place. Null if it is
/// gone.
template <class Entry>
const Entry* successorOf(const std::string& name, const std::vector<Entry>& before, const std::vector<Entry>& after)
{
    if (const auto same = std::ranges::find(after, name, &Entry::name); same != after.end())
        return &*same;
    const auto index = std::size_t(std::ranges::find(before, name, &Entry::name) - before.begin());
    return index < before.size() && before.size() == after.size() ? &after[index] : nullptr;
}

} // namespace

LiveRoute::LiveRoute(const Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::replaced, this, &LiveRoute::restart);
    connect(&document, &Document::changed, this, &LiveRoute::follow);
    restart();
}

void LiveRoute::setJourney(Journey journey)
{
    if (journey.drive.kind == Drive::Kind::Lanes && journey.drive.rangeLy == 0)
        journey.drive.rangeLy = m_journey.drive.rangeLy; // Kept for when another kind is chosen.
    if (journey == m_journey)
        return;
    m_journey = std::move(journey);
    search();
    Q_EMIT journeyChanged();
}

void LiveRoute::setStart(StarId star)
{
    Journey journey = m_journey;
    journey.stops.front() = star;
    setJourney(std::move(journey));
}

void LiveRoute::setEnd(StarId star)
{
    Journey journey = m_journey;
    journey.stops.back() = star;
    setJourney(std::move(journey));
}

void LiveRoute::addWaypoint(StarId star)
{
    Journey journey = m_journey;
    journey.stops.insert(journey.stops.end() - 1, star);
    setJourney(std::move(journey));
}

void LiveRoute::setDrive(const Drive& drive)
{
    Journey journey = m_journey;
    journey.drive = drive;
    setJourney(std::move(journey));
}

void LiveRoute::clear()
{
    setJourney({.stops = {noStop, noStop}, .drive = m_journey.drive});
}

bool LiveRoute::hasEnds() const
{
    return m_journey.stops.front() != noStop && m_journey.stops.back() != noStop;
}

void LiveRoute::search()
{
    m_worker.abandon();
    m_route.reset();
    m_coloring.reset();
    m_error.clear();
    if (hasEnds()) {
        m_worker.start([this, galaxy = m_document.galaxy(), journey = m_journey](Progress& progress) {
            const Result<Route> route = routeOf(galaxy, journey, progress);
            std::optional<Coloring> coloring;
            if (route && !route->isFound)
                coloring = colorByReached(galaxy, route.value());
            return [this, route, coloring] {
                m_route = route ? std::optional(route.value()) : std::nullopt;
                m_coloring = coloring;
                m_error = route ? QString() : route.error().message();
                Q_EMIT routeChanged();
            };
        });
    }
    Q_EMIT routeChanged();
}

void LiveRoute::cancel()
{
    m_worker.abandon();
    Q_EMIT routeChanged();
}

void LiveRoute::fly()
{
    if (m_route && m_route->isFound)
        Q_EMIT flightWanted(m_route->stars);
}

void LiveRoute::restart()
{
    m_known = m_document.galaxy();
    const Drive::Kind kind = m_known.lanes().size() * 2 > m_known.starCount() ? Drive::Kind::Lanes : Drive::Kind::Jump;
    m_journey = {.stops = {noStop, noStop}, .drive = {.kind = kind, .rangeLy = sensibleRangeLy(m_known)}};
    search();
    Q_EMIT journeyChanged();
}

void LiveRoute::follow(const GalaxyChange& change)
{
    const Journey before = m_journey;
    if (change.chart)
        followChart();
    std::vector<StarId>& stops = m_journey.stops;
    const auto isDeleted = [this](StarId star) { return !m_document.galaxy().rowOf(star); };
    stops.erase(std::remove_if(stops.begin() + 1, stops.end() - 1, isDeleted), stops.end() - 1);
    if (change.fields.contains(Field::Name)) {
        for (std::string* query : {&m_journey.avoid, &m_journey.refuelAt})
            *query = withStarNames(withStarIds(*query, m_known), m_document.galaxy());
    }
    m_known = m_document.galaxy();
    if (affectsTravel(change) || !m_journey.avoid.empty() || !m_journey.refuelAt.empty() || m_journey != before)
        search();
    if (m_journey != before)
        Q_EMIT journeyChanged();
}

void LiveRoute::followChart()
{
    const Chart& before = m_known.chart();
    const Chart& after = m_document.galaxy().chart();
    m_journey.avoid = withRenames(m_journey.avoid, before, after);
    m_journey.refuelAt = withRenames(m_journey.refuelAt, before, after);
    const Journey* saved = successorOf(m_journey.name, before.routes, after.routes);
    const auto old = std::ranges::find(before.routes, m_journey.name, &Journey::name);
    if (saved && old != before.routes.end() && old->stops == m_journey.stops)
        m_journey.stops = saved->stops;
    m_journey.name = saved ? saved->name : std::string();
    const Drive* drive = successorOf(m_journey.drive.name, before.drives, after.drives);
    if (drive && drive->kind != Drive::Kind::Lanes)
        m_journey.drive.rangeLy = drive->rangeLy;
    if (drive)
        m_journey.drive = {drive->name, drive->kind, m_journey.drive.rangeLy, drive->usesWormholes};
    else
        m_journey.drive.name.clear();
}

bool affectsTravel(const GalaxyChange& change)
{
    return change.lanes || change.fields.intersects({Field::X, Field::Y, Field::Z, Field::Mass});
}

} // namespace starwright
