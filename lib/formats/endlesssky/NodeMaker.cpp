#include "formats/endlesssky/NodeMaker.h"

#include "core/Random.h"
#include "core/Text.h"
#include "formats/endlesssky/Looks.h"
#include "generate/Systems.h"
#include "model/Factions.h"
#include "model/FieldValues.h"
#include "model/LanesAmong.h"
#include "model/StoredSystem.h"
#include "model/SystemPhysics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace starwright::endlesssky {
namespace {

/// The room that a body's picture needs round it, in the game's distances.
constexpr double starRoom = 200;
constexpr double planetRoom = 100;
constexpr double moonRoom = 50;

/// The game's commodities, each with a price in the middle of its range.
constexpr auto commodities = std::to_array<std::pair<std::string_view, std::uint32_t>>({
    {"Clothing", 290},
    {"Electronics", 740},
    {"Equipment", 530},
    {"Food", 350},
    {"Heavy Metals", 960},
    {"Industrial", 720},
    {"Luxury Goods", 1220},
    {"Medical", 680},
    {"Metal", 390},
    {"Plastic", 390},
});

NewNode numberLine(std::string key, double number)
{
    return {.key = std::move(key), .rest = numberText(number)};
}

/// Prices differ from system to system, so that trade pays.
void addTrade(NewNode& system, StarId star)
{
    Random random{std::uint64_t(star)};
    for (const auto& [commodity, price] : commodities)
        system.children.push_back({"trade", std::string(commodity), std::to_string(price - 100 + random.below(201))});
}

} // namespace

NodeMaker::NodeMaker(const ExportJob& job, std::unordered_map<Row, std::string> keptNames, bool keepsApart)
    : m_job(job)
    , m_mark(keepsApart ? apartMark : "")
    , m_systemNames(std::move(keptNames))
{
    NameBook names;
    for (const auto& entry : m_systemNames)
        names.reserve(entry.second);
    for (const Row row : job.rows) {
        if (m_systemNames.contains(row))
            continue;
        const std::string_view name = job.galaxy.name(row);
        m_systemNames[row] =
            names.claim(name.empty() ? "Star " + std::to_string(int(job.galaxy.id(row))) : std::string(name), m_mark);
    }
    forEachLaneAmong(job.galaxy, job.stars, [&](const Lane& lane, Row first, Row second) {
        if (lane.leadsFrom(lane.first))
            m_links[first].push_back(second);
        if (lane.leadsFrom(lane.second))
            m_links[second].push_back(first);
    });
}

void NodeMaker::reserveNamesOf(const SourceMap& map)
{
    for (const auto& entry : map.mentions.planets)
        m_planetNames.reserve(entry.first);
    for (const auto& [name, government] : map.governments) {
        m_governmentNames.reserve(name);
        if (name == government.faction)
            m_governments[government.faction] = name;
        else
            m_governments.emplace(government.faction, name);
    }
}

std::span<const Row> NodeMaker::linksFrom(Row row) const
{
    const auto found = m_links.find(row);
    return found == m_links.end() ? std::span<const Row>() : found->second;
}

bool NodeMaker::writesFactions() const
{
    return std::ranges::count(m_job.fields, Field::Faction) > 0;
}

std::string NodeMaker::governmentOf(std::string_view faction)
{
    if (faction.empty() || faction == noGovernment)
        return std::string(noGovernment);
    if (const auto known = m_governments.find(faction); known != m_governments.end())
        return known->second;
    std::string name = m_governmentNames.claim(faction, m_mark);
    if (name != std::string(faction) + m_mark) {
        m_remarks.add(Tr::tr("Endless Sky cannot hold the names of some factions, which are written as: %1."),
                      toQString(name));
    }
    NewNode& node = m_newGovernments.emplace_back(NewNode{"government", name, {}, {numberLine("swizzle", 0)}});
    const Chart& chart = m_job.galaxy.chart();
    if (const Result<std::size_t> place = findFaction(chart, faction)) {
        const Vec3 color = colorNumbers(chart.factions[place.value()].color);
        node.children.push_back(
            {.key = "color", .rest = numberText(color.x) + ' ' + numberText(color.y) + ' ' + numberText(color.z)});
    }
    m_governments.emplace(faction, name);
    return name;
}

std::vector<NewNode> NodeMaker::takeGovernments()
{
    return std::exchange(m_newGovernments, {});
}

std::string NodeMaker::claimPlanetName(Row row, const Body& body)
{
    // A body that is named after its star follows the name under which that is written.
    const std::string_view star = m_job.galaxy.name(row);
    const std::string system(withoutApartMark(systemName(row)));
    const std::string wanted = star.empty() || body.name.empty() ? std::string(trimmed(system + ' ' + body.name))
                                                                 : withNameReplaced(body.name, star, system);
    std::string name = m_planetNames.claim(wanted, m_mark);
    if (name != wanted + m_mark) {
        m_remarks.add(Tr::tr("Endless Sky needs a name of its own for each planet and station, with no line break and "
                             "not both \" and `. These are written in place of others: %1."),
                      Tr::tr("%1 at %2").arg(toQString(name), displayName(m_job.galaxy, row)));
    }
    return name;
}

NewNode NodeMaker::system(Row row, Vec2 position)
{
    const StarTable& table = m_job.galaxy.table();
    const StarSystem bodies = systemOf(m_job.galaxy, row);
    NewNode node{"system", systemName(row)};
    std::vector<NewNode>& lines = node.children;
    lines.push_back({.key = "pos", .rest = numberText(position.x) + ' ' + numberText(position.y)});
    lines.push_back({"government", governmentOf(writesFactions() ? table.text(Field::Faction, row) : "")});
    const double habitableAu = zonesAround(bodies, primaryStar).habitableFromAu / sunZones.habitableFromAu;
    lines.push_back(numberLine("habitable", std::round(std::max(distanceOf(habitableAu, true), starRoom))));
    const auto belt = std::ranges::find_if(bodies.bodies, [&](const Body& body) {
        return body.kind == BodyKind::Belt && hostOf(bodies, body) == primaryStar;
    });
    if (belt != bodies.bodies.end()) {
        lines.push_back(numberLine("belt", std::ceil(distanceOf(belt->orbit.semiMajorAxisAu, true))));
        lines.push_back({"asteroids", "small rock", "20 2"});
    }
    for (const Row target : linksFrom(row))
        lines.push_back({"link", systemName(target)});
    if (countsOf(bodies).stations > 0)
        addTrade(node, m_job.galaxy.id(row));
    lines.push_back({.key = "object",
                     .children = {{"sprite", starSprite(table.text(Field::Spectral, row))}, numberLine("period", 10)}});
    addSatellites(node, row, bodies, *bodies.find(primaryStar));
    return node;
}

/// Orbits are widened where pictures would overlap. It returns the room that the host needs with its satellites.
double NodeMaker::addSatellites(NewNode& node, Row row, const StarSystem& system, const Body& host)
{
    std::vector<const Body*> satellites;
    for (const Body& body : system.bodies) {
        if (body.id != primaryStar && body.kind != BodyKind::Barycenter && body.kind != BodyKind::Belt
            && hostOf(system, body) == host.id)
            satellites.push_back(&body);
    }
    std::ranges::stable_sort(satellites, {}, [](const Body* body) { return body->orbit.semiMajorAxisAu; });
    double reach = isStellar(host) ? starRoom : host.kind == BodyKind::Planet ? planetRoom : moonRoom;
    for (const Body* body : satellites) {
        NewNode inner;
        const double room = addSatellites(inner, row, system, *body);
        const double distance =
            std::max(std::round(distanceOf(body->orbit.semiMajorAxisAu, isStellar(host))), reach + room);
        std::ranges::move(inner.children,
                          std::back_inserter(node.children.emplace_back(object(row, *body, distance)).children));
        reach = distance + room;
    }
    return reach;
}

NewNode NodeMaker::object(Row row, const Body& body, double distance)
{
    NewNode node{.key = "object", .children = orbitLines(body.orbit, distance)};
    node.children.insert(node.children.begin(), {"sprite", bodySprite(body)});
    if (body.kind != BodyKind::Star)
        node.name = addPlanet(row, body);
    return node;
}

std::string NodeMaker::addPlanet(Row row, const Body& body)
{
    // The texts are the game's, so they are not translated.
    const bool isStation = body.kind == BodyKind::Station;
    NewNode planet{"planet", claimPlanetName(row, body)};
    planet.children = {{"attributes", isStation ? "station" : "uninhabited"},
                       {"landscape", landscapeOf(body)},
                       {"description", isStation ? "A space station." : "Nobody has settled on this world."}};
    if (isStation)
        planet.children.push_back({"spaceport", "Ships of many kinds lie at the docks."});
    if (writesFactions() && findFaction(m_job.galaxy.chart(), body.station.owner))
        planet.children.push_back({"government", governmentOf(body.station.owner)});
    return *m_planets.emplace_back(std::move(planet)).name;
}

BodyId hostOf(const StarSystem& system, const Body& body)
{
    const Body* host = body.parent ? system.find(*body.parent) : nullptr;
    while (host != nullptr && host->kind == BodyKind::Barycenter)
        host = host->parent ? system.find(*host->parent) : nullptr;
    return host == nullptr ? primaryStar : host->id;
}

std::vector<NewNode> orbitLines(const Orbit& orbit, double distance)
{
    // The game divides by the period.
    constexpr double leastPeriodDays = 0.001;
    std::vector<NewNode> lines{numberLine("distance", distance),
                               numberLine("period", std::max(orbit.periodDays, leastPeriodDays))};
    if (orbit.meanAnomalyDeg != 0)
        lines.push_back(numberLine("offset", orbit.meanAnomalyDeg));
    return lines;
}

Vec3 colorNumbers(std::string_view color)
{
    const auto channel = [&](qsizetype index) {
        return std::round(toQString(color).mid(1 + 2 * index, 2).toInt(nullptr, 16) / 0.255) / 1000;
    };
    return {channel(0), channel(1), channel(2)};
}

} // namespace starwright::endlesssky
