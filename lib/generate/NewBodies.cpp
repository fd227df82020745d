#include "generate/NewBodies.h"

#include "core/Random.h"
#include "generate/BodyDraws.h"
#include "generate/BodyNames.h"
#include "generate/FreeOrbits.h"
#include "generate/Starlight.h"
#include "model/StoredSystem.h"
#include "model/SystemPhysics.h"
#include "model/SystemTree.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>
#include <tuple>

namespace starwright {
namespace {

constexpr double newStationRadiusKm = 1;
constexpr const char* newStationKind = "outpost";

bool hasName(const StarSystem& system, const std::string& name)
{
    return std::ranges::find(system.bodies, name, &Body::name) != system.bodies.end();
}

/// Differs from system to system and from body to body, and is the same each time.
Random randomForNext(const StarSystem& system)
{
    return Random(std::bit_cast<std::uint64_t>(system.bodies.back().orbit.periodDays), system.bodies.size());
}

/// A dwarf, by default of half its companion's mass and at most the Sun's.
void shapeStar(Body& star, const Body& companion, const BodyWishes& wishes)
{
    constexpr double leastGlowingSolar = 0.01;
    star.massSolar = wishes.massSolar.value_or(rounded(std::clamp(companion.massSolar / 2, 0.08, 1.0), 2));
    const Body dwarf = Starlight::ofMainSequence(std::max(star.massSolar, leastGlowingSolar)).star(star.massSolar);
    star.radiusKm = dwarf.radiusKm;
    star.luminositySolar = dwarf.luminositySolar;
}

/// Gives a planet, a moon or a belt the substance and size that suit its mass and warmth.
void shapeWorld(const StarSystem& system, Body& body, const Body& parent, const BodyWishes& wishes)
{
    const double earths = body.kind == BodyKind::Planet ? 1 : body.kind == BodyKind::Moon ? 0.01 : 0.0005;
    body.massSolar = wishes.massSolar.value_or(rounded(std::min(earths * earthMassSolar, parent.massSolar / 100), 4));
    const Surface solid = solidSurface(system, body);
    if (body.kind == BodyKind::Belt) {
        body.surface = wishes.surface.value_or(solid == Surface::Ice ? solid : Surface::Rocky);
        return;
    }
    const Surface make = makeOf(body.massSolar, std::nullopt);
    body.surface = wishes.surface.value_or(make == Surface::Rocky ? solid : make);
    body.radiusKm = rounded(std::max(1.0, typicalRadiusKm(body.surface, body.massSolar)), 4);
}

/// Whether a station's details, and whether its orbit, differ from its namesake's in `generated` and from a new one's.
std::pair<bool, bool> editsOf(const Body& station, const StarSystem& generated)
{
    Orbit orbit = station.orbit;
    if (station.radiusKm == newStationRadiusKm && station.station == StationDetails{newStationKind})
        return {false, orbit
                           != Orbit{.semiMajorAxisAu = orbit.semiMajorAxisAu,
                                    .meanAnomalyDeg = orbit.meanAnomalyDeg,
                                    .periodDays = orbit.periodDays}};
    const auto form = std::ranges::find(generated.bodies, station.name, &Body::name);
    if (form == generated.bodies.end())
        return {true, true};
    orbit.periodDays = form->orbit.periodDays; // It follows the parent's mass.
    return {station.station != form->station || station.radiusKm != form->radiusKm || station.massSolar != 0,
            station.parent != form->parent || orbit != form->orbit};
}

int depthOf(const StarSystem& system, const Body& body)
{
    return body.parent ? depthOf(system, *system.find(*body.parent)) + 1 : 0;
}

/// A habitable world if there is one, or else a planet, or else the star.
BodyId stationHost(const StarSystem& system)
{
    const auto appeal = [&](const Body& body) {
        const bool hasRoom = body.kind == BodyKind::Planet && widestOrbitAu(system, body) > reachAu(system, body) * 2
                             && depthOf(system, body) < StarSystem::maxDepth;
        return hasRoom ? 2 + int(body.isHabitable) : int(body.id == primaryStar);
    };
    return std::ranges::max_element(system.bodies, {}, appeal)->id;
}

} // namespace

BodyKind kindUnder(const Body& parent, BodyKind kind)
{
    if (kind != BodyKind::Planet && kind != BodyKind::Moon)
        return kind;
    return isStellar(parent) ? BodyKind::Planet : BodyKind::Moon;
}

std::string newBodyName(const StarSystem& system, BodyKind kind, const Body& parent, std::string_view starName)
{
    constexpr int letters = 25;
    constexpr int numerals = 8;
    const auto firstUnused = [&](int count, auto nameAt) {
        for (int index = 0; index < count; ++index) {
            if (!hasName(system, nameAt(index)))
                return nameAt(index);
        }
        return unusedBodyName(system, nameAt(0));
    };
    const std::string star(starName);
    const std::string host = parent.kind == BodyKind::Barycenter || parent.id == primaryStar ? star : parent.name;
    switch (kind) {
    case BodyKind::Star:
        return firstUnused(letters, [&](int index) { return star + ' ' + char('B' + index); });
    case BodyKind::Barycenter:
        return unusedBodyName(system, star + " Barycentre");
    case BodyKind::Planet:
        return firstUnused(SystemCounts::max, [&](int index) { return planetName(host, index); });
    case BodyKind::Moon:
        return firstUnused(numerals, [&](int index) { return moonName(host, index); });
    case BodyKind::Belt:
        return unusedBodyName(system, isStellar(parent) ? host + " Belt" : ringName(host));
    case BodyKind::Station: {
        const unsigned first = randomForNext(system).below(SystemCounts::max);
        return firstUnused(SystemCounts::max, [&](int index) { return stationName(star, first + unsigned(index)); });
    }
    }
    Q_UNREACHABLE();
}

std::string unusedBodyName(const StarSystem& system, const std::string& name)
{
    std::string unused = name;
    for (int number = 2; hasName(system, unused); ++number)
        unused = name + ' ' + std::to_string(number);
    return unused;
}

Body newBody(const StarSystem& system, BodyKind kind, BodyId parent, std::string_view starName,
             const BodyWishes& wishes)
{
    const Body& host = *system.find(parent);
    Body body{.id = nextBodyId(system), .kind = kindUnder(host, kind), .isHabitable = wishes.isHabitable};
    body.name = newBodyName(system, body.kind, host, starName);
    putInFreeOrbit(system, body, parent);
    if (wishes.axisAu) {
        // Only a belt has a size as yet, and its width keeps in step with its orbit.
        body.radiusKm = rounded(body.radiusKm * *wishes.axisAu / body.orbit.semiMajorAxisAu, 2);
        body.orbit.semiMajorAxisAu = *wishes.axisAu;
    }
    if (kind != BodyKind::Belt)
        body.orbit.meanAnomalyDeg = randomForNext(system).below(360);
    if (kind == BodyKind::Star) {
        shapeStar(body, host, wishes);
    } else if (kind == BodyKind::Station) {
        body.radiusKm = newStationRadiusKm;
        body.station.kind = newStationKind;
    } else {
        shapeWorld(system, body, host, wishes);
    }
    body.orbit.periodDays = tidyPeriodDays(system, body);
    return body;
}

void addStations(StarSystem& system, int count, std::string_view starName)
{
    for (int index = countsOf(system).stations; index < count; ++index)
        system.bodies.push_back(newBody(system, BodyKind::Station, stationHost(system), starName));
}

void removeStations(StarSystem& system, int count, const StarSystem& generated, std::string_view starName)
{
    // A system's names begin at any of the first `max` numbers, and run on for as many.
    std::set<std::string> usualNames;
    for (unsigned number = 0; number <= 2 * SystemCounts::max; ++number)
        usualNames.insert(stationName(starName, number));
    const auto handWork = [&](const Body& station) {
        const bool hasSatellites =
            std::ranges::any_of(system.bodies, [&](const Body& body) { return body.parent == station.id; });
        return std::tuple(!usualNames.contains(station.name), hasSatellites, editsOf(station, generated),
                          -int(station.id));
    };
    std::vector<Body> stations;
    std::ranges::copy_if(system.bodies, std::back_inserter(stations),
                         [](const Body& body) { return body.kind == BodyKind::Station; });
    std::ranges::sort(stations, {}, handWork);
    stations.resize(std::size_t(std::max(0, int(stations.size()) - count)));
    for (const Body& station : stations) {
        const auto going = std::ranges::find(system.bodies, station.id, &Body::id);
        for (Body& child : system.bodies) {
            if (child.parent == going->id) {
                child.parent = going->parent;
                child.orbit = going->orbit;
            }
        }
        system.bodies.erase(going);
    }
}

} // namespace starwright
