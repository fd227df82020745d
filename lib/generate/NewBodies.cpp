#include "generate/NewBodies.h"

#include "core/Random.h"
#include "generate/BodyNames.h"
#include "generate/FreeOrbits.h"
#include "model/StoredSystem.h"
#include "model/SystemPhysics.h"
#include "model/SystemTree.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace starwright {
namespace {

bool hasName(const StarSystem& system, const std::string& name)
{
    return std::ranges::find(system.bodies, name, &Body::name) != system.bodies.end();
}

/// Differs from system to system and from body to body, and is the same each time.
Random randomForNext(const StarSystem& system)
{
    return Random(std::bit_cast<std::uint64_t>(system.bodies.back().orbit.periodDays), system.bodies.size());
}

/// A dwarf of half its companion's mass, and at most the Sun's.
void shapeStar(Body& star, const Body& companion)
{
    star.massSolar = withDigits(std::clamp(companion.massSolar / 2, 0.08, 1.0), 2);
    star.radiusKm = withDigits(sunRadiusKm * std::pow(star.massSolar, 0.9), 3);
    star.luminositySolar = withDigits(std::max(std::pow(star.massSolar, 4), 0.23 * std::pow(star.massSolar, 2.3)), 3);
}

/// Gives a planet, a moon or a belt the substance that suits its warmth.
void shapeWorld(const StarSystem& system, Body& body, const Body& parent)
{
    const double warmthK = temperatureK(system, body);
    body.surface = warmthK > 470   ? Surface::Lava
                   : warmthK > 280 ? Surface::Desert
                   : warmthK > 155 ? Surface::Rocky
                                   : Surface::Ice;
    const double earths = body.kind == BodyKind::Planet ? 1 : body.kind == BodyKind::Moon ? 0.01 : 0.0005;
    body.massSolar = withDigits(std::min(earths * earthMassSolar, parent.massSolar / 100), 4);
    if (body.kind != BodyKind::Belt)
        body.radiusKm = withDigits(std::max(1.0, earthRadiusKm * std::cbrt(body.massSolar / earthMassSolar)), 4);
    else if (body.surface != Surface::Ice)
        body.surface = Surface::Rocky;
}

/// A habitable world if there is one, or else a planet, or else the star.
BodyId stationHost(const StarSystem& system)
{
    const auto appeal = [&](const Body& body) {
        const bool hasRoom = body.kind == BodyKind::Planet && widestOrbitAu(system, body) > reachAu(system, body) * 2;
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

Body newBody(const StarSystem& system, BodyKind kind, BodyId parent, std::string_view starName)
{
    const Body& host = *system.find(parent);
    Body body{.id = nextBodyId(system), .kind = kindUnder(host, kind)};
    body.name = newBodyName(system, body.kind, host, starName);
    putInFreeOrbit(system, body, parent);
    if (kind != BodyKind::Belt)
        body.orbit.meanAnomalyDeg = randomForNext(system).below(360);
    if (kind == BodyKind::Star) {
        shapeStar(body, host);
    } else if (kind == BodyKind::Station) {
        body.radiusKm = 1;
        body.station.kind = "outpost";
    } else {
        shapeWorld(system, body, host);
    }
    body.orbit.periodDays = tidyPeriodDays(system, body);
    return body;
}

void fitStations(StarSystem& system, int count, std::string_view starName)
{
    const int oldCount = countsOf(system).stations;
    for (int index = oldCount; index < count; ++index)
        system.bodies.push_back(newBody(system, BodyKind::Station, stationHost(system), starName));
    for (int index = count; index < oldCount; ++index) {
        const auto going = std::ranges::max_element(system.bodies, {}, [&](const Body& body) {
            return std::tuple(body.kind == BodyKind::Station, body.name.starts_with(starName), body.id);
        });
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
