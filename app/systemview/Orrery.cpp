#include "systemview/Orrery.h"

#include "model/Kepler.h"
#include "model/SystemPhysics.h"
#include "systemview/ReadableLayout.h"

#include <QtNumeric>

#include <algorithm>
#include <cmath>
#include <map>

namespace starwright {
namespace {

/// In a swarm of stars, more zones would hide each other.
constexpr std::size_t maxZones = 12;

/// The true distance between the pair of `barycenter`; 0 if it has none.
double separationAu(const Figure& barycenter, const std::vector<Figure>& figures, const StarSystem& system)
{
    double sum = 0;
    for (const std::size_t child : barycenter.children)
        sum += figures[child].isPaired ? system.bodies[child].orbit.semiMajorAxisAu : 0;
    return sum;
}

/// The pole of the plane near which the planets of `host` lie.
Vec3 meanPole(const Figure& host, const std::vector<Figure>& figures)
{
    Vec3 sum(0, 0, 1e-6);
    for (const std::size_t child : host.children) {
        const Vec3 pole = poleOf(figures[child].orbit) * (figures[child].kind == BodyKind::Planet ? 1 : 1e-3);
        sum += glm::dot(pole, sum) < 0 ? -pole : pole;
    }
    return glm::normalize(sum);
}

} // namespace

Orrery::Orrery(const StarSystem& system, SystemScale scale)
    : m_scale(scale)
{
    addFigures(system);
    // Backward, so that a body's reach is known before its parent makes room for it.
    const double pace = daysPerSecond(system);
    for (std::size_t index = m_figures.size(); index-- > 0;) {
        Figure& host = m_figures[index];
        if (host.kind == BodyKind::Barycenter)
            findPair(host);
        std::ranges::stable_sort(host.children, {},
                                 [&](std::size_t child) { return system.bodies[child].orbit.semiMajorAxisAu; });
        if (scale == SystemScale::Readable)
            spaceChildren(host, m_figures, pace);
        for (const std::size_t child : host.children) {
            const Figure& figure = m_figures[child];
            const double axis = figure.orbit.semiMajorAxisAu;
            setAxis(child, scale == SystemScale::True ? host.scale.toUnits(axis) : axis);
            host.reach =
                std::max(host.reach, figure.orbit.semiMajorAxisAu * (1 + figure.orbit.eccentricity) + figure.reach);
        }
        if (host.isStellar() && m_zones.size() < maxZones)
            addZone(system, index);
    }
    setDay(0);
}

void Orrery::addFigures(const StarSystem& system)
{
    std::map<BodyId, std::size_t> indexes;
    m_figures.reserve(system.bodies.size());
    for (const Body& body : system.bodies) {
        const std::size_t index = m_figures.size();
        const std::size_t parent = body.parent ? indexes[*body.parent] : 0;
        indexes[body.id] = index;
        Figure* host = index > 0 ? &m_figures[parent] : nullptr;
        if (host)
            host->children.push_back(index);
        const double radius = m_scale == SystemScale::True
                                  ? body.radiusKm / RadialScale::kmPerTrueUnit
                                  : readableRadius(body, host, &system.bodies[parent], partnerOf(system, body));
        m_figures.push_back({.kind = body.kind,
                             .isRing = body.kind == BodyKind::Belt && host && !host->isStellar(),
                             .parent = parent,
                             .radius = radius,
                             .reach = radius,
                             .orbit = body.orbit});
    }
}

void Orrery::findPair(const Figure& barycenter)
{
    std::vector<std::size_t> stars = barycenter.children;
    std::erase_if(stars, [this](std::size_t child) { return !m_figures[child].isStellar(); });
    if (stars.size() >= 2)
        m_figures[stars[0]].isPaired = m_figures[stars[1]].isPaired = true;
}

void Orrery::addZone(const StarSystem& system, std::size_t index)
{
    Figure& host = m_figures[index];
    const Zones zones = zonesAround(system, system.bodies[index].id);
    const bool isBare = std::ranges::all_of(host.children, [this](auto child) { return m_figures[child].isPaired; });
    if (!(zones.habitableToAu > 0) || (isBare && index > 0))
        return;

    // Nothing could go round one star far toward its partner, or round a pair from close by.
    const double leastAu = separationAu(host, m_figures, system);
    const Figure& parent = m_figures[host.parent];
    const bool hasPartner = index > 0 && parent.kind == BodyKind::Barycenter;
    double mostAu = hasPartner ? 0 : qInf();
    for (const std::size_t sibling : hasPartner ? parent.children : std::vector<std::size_t>())
        mostAu += m_figures[sibling].isStellar() ? system.bodies[sibling].orbit.semiMajorAxisAu / 2 : 0;

    const bool isReadable = m_scale == SystemScale::Readable;
    if (isReadable && !host.scale.isPinned())
        host.scale.pin(zones.habitableFromAu, host.reach + 4);
    const double room = isReadable ? host.reach + (isBare ? 9 : 5) : qInf();
    const auto placed = [&](double au) {
        const double units = host.scale.toUnits(au);
        return au > leastAu && au < mostAu && units < room ? units : 0;
    };
    const Zone zone{index, meanPole(host, m_figures), host.scale.toUnits(zones.habitableFromAu),
                    placed(zones.habitableToAu), placed(zones.frostLineAu)};
    if (isReadable || isBare)
        host.reach = std::max({host.reach, zone.habitableTo, zone.frostLine});
    m_zones.push_back(zone);
}

void Orrery::setDay(double day)
{
    for (std::size_t index = 1; index < m_figures.size(); ++index) {
        Figure& figure = m_figures[index];
        figure.anomaly = eccentricAnomaly(figure.orbit, day);
        figure.position = m_figures[figure.parent].position + figure.ellipse.at(figure.anomaly);
    }
}

void Orrery::setAxis(std::size_t index, double axis)
{
    Figure& figure = m_figures[index];
    figure.orbit.semiMajorAxisAu = axis;
    figure.ellipse = Ellipse::of(figure.orbit);
}

double Orrery::extent(std::size_t index, const Vec3& direction) const
{
    const Figure& host = m_figures[index];
    double farthest = host.radius * glm::length(direction);
    for (const std::size_t child : host.children)
        farthest = std::max(farthest, m_figures[child].ellipse.extent(direction) + extent(child, direction));
    if (const auto zone = std::ranges::find(m_zones, index, &Zone::host); zone != m_zones.end()) {
        const double radius = std::min(std::max(zone->habitableTo, zone->frostLine), host.reach);
        farthest = std::max(farthest, radius * glm::length(glm::cross(direction, zone->pole)));
    }
    return farthest;
}

} // namespace starwright
