#include "generate/SystemBuilder.h"

#include "core/Units.h"
#include "generate/BodyDraws.h"
#include "generate/BodyNames.h"
#include "generate/Companions.h"
#include "generate/Starlight.h"
#include "model/Kepler.h"
#include "model/SystemPhysics.h"

#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

// Saved galaxies hold only seeds. Any change to a number here, or to the order of the draws, changes their systems, and
// so belongs in a new SystemSeed::version.

namespace starwright {
namespace {

/// Heights above a planet's centre, in its radii. Rings lie lowest, stations above any ring, and moons above those.
struct Heights {
    double from;
    double to;
};
constexpr Heights stationHeights{1.2, 2.5};
constexpr Heights stationHeightsOverRing{2.5, 3.8};
constexpr double lowestMoonHeight = 5;

/// In the distance at which a planet gets as much heat as the Earth, like `sunZones`.
constexpr double moltenWithin = 0.3;

/// A planet that has room for stations.
struct Berth {
    BodyId planet;
    Heights heights;
};

/// A band round the star that belongs to one planet or belt. Its body keeps within it, moons and all.
struct Lane {
    double distance; ///< Of its middle, in units of the distance that gets the Earth's heat.
    double width;    ///< The logarithm of its outer edge over its inner edge.
};

/// Builds one system, from the star outward.
class SystemBuilder {
public:
    SystemBuilder(std::string_view starName, const SystemSeed& seed)
        : m_starName(starName)
        , m_seed(seed)
        , m_random(seed.randomBits, 0, PlanetDraws)
    {
    }

    StarSystem build(int planets, int habitable, int stations) &&
    {
        m_bodies.reserve(8 + 3 * std::size_t(planets) + std::size_t(stations));
        Body& primary = m_bodies.emplace_back(Starlight::of(m_seed).star(m_seed.massSolar));
        primary.name = m_starName;
        m_earthlikeAu = std::sqrt(primary.luminositySolar);
        m_nearestAu = 3 * primary.radiusKm / kmPerAu;
        if (planets == 0) {
            for (int index = 0; index < stations; ++index)
                addStation(index, m_earthlikeAu * (1 + index / 4.0));
            return {std::move(m_bodies)};
        }

        addCloseCompanion();
        const double edgeAu = addPlanets(planets, habitable) * m_earthlikeAu;
        if (auto wide = drawWideCompanion(m_seed, body(primaryStar), m_host != primaryStar, 2 * edgeAu))
            pairWithHost(std::move(*wide));
        for (int index = 0; index < stations; ++index)
            addStation(index, edgeAu * (1 + index / 256.0));

        // Until now a body's id has been its place. Each barycentre was made after its children.
        for (auto place = m_bodies.begin(); place != m_bodies.end(); ++place) {
            if (place->kind == BodyKind::Barycenter)
                std::rotate(m_bodies.begin(), place, place + 1);
        }
        return {std::move(m_bodies)};
    }

private:
    /// Where there is one, the planets go round the pair and share its light.
    void addCloseCompanion()
    {
        std::optional<Companion> close = drawCloseCompanion(m_seed, body(primaryStar));
        if (!close)
            return;
        m_earthlikeAu = std::sqrt(body(primaryStar).luminositySolar + close->star.luminositySolar);
        m_host = pairWithHost(std::move(*close));
        m_nearestAu = 1.1 * stableBeyondAu(body(primaryStar), body(BodyId{1}));
    }

    /// Returns the new barycentre.
    BodyId pairWithHost(Companion companion)
    {
        const int starsSoFar = m_host == primaryStar ? 1 : 2;
        const auto center = BodyId(m_bodies.size() + 1);
        Body& host = m_bodies[std::size_t(m_host)];
        const double massSolar = rounded(host.massSolar + companion.star.massSolar, 6);
        companion.orbit.periodDays = rounded(orbitalPeriodDays(companion.orbit.semiMajorAxisAu, massSolar), 5);
        shareOrbit(host, companion.star, companion.orbit);
        host.parent = companion.star.parent = center;
        companion.star.id = BodyId(m_bodies.size());
        companion.star.name = companionName(m_starName, starsSoFar - 1);
        m_bodies.push_back(std::move(companion.star));
        m_bodies.push_back({.id = center,
                            .kind = BodyKind::Barycenter,
                            .name = barycenterName(m_starName, starsSoFar + 1),
                            .massSolar = massSolar});
        return center;
    }

    /// Adds hot, habitable and cold planets and the belts among them. Returns the outer edge of the last lane.
    double addPlanets(int planets, int habitable)
    {
        // The cold zone of a very bright star is so far out that little is left there to make planets of.
        const double hotShare = m_earthlikeAu > 10 ? m_random.uniform(0.6, 1) : m_random.uniform(0.15, 0.55);
        const int hot = int(hotShare * (planets - habitable) + m_random.uniform());
        const int cold = planets - habitable - hot;
        const double hotTo = habitable > 0 ? sunZones.habitableFromAu : 1.3;
        const double coldFrom = habitable > 0 ? sunZones.habitableToAu : hotTo;
        const double nearest = std::max(0.1, m_nearestAu / m_earthlikeAu);
        const double farthest = std::clamp(200 / m_earthlikeAu, 5.0, 60.0);

        const double hotWidth = laneWidth(hotTo / nearest, hot);
        for (int index = hot; index > 0; --index)
            addPlanet(laneAt(hotTo, -index, hotWidth), false);

        const double habitableWidth = std::log(coldFrom / hotTo) / std::max(habitable, 1);
        for (int index = 0; index < habitable; ++index)
            addPlanet(laneAt(hotTo, index, habitableWidth), true);

        const bool hasInnerBelt = cold > 0 && m_random.chance(0.35);
        const bool hasOuterBelt = m_random.chance(0.25);
        const int lanes = cold + int(hasInnerBelt) + int(hasOuterBelt);
        const double coldWidth = laneWidth(farthest / coldFrom, lanes);
        for (int index = 0; index < lanes; ++index) {
            const bool isOuterBelt = hasOuterBelt && index == lanes - 1;
            if (isOuterBelt || (hasInnerBelt && index == 0))
                addBelt(laneAt(coldFrom, index, coldWidth), isOuterBelt);
            else
                addPlanet(laneAt(coldFrom, index, coldWidth), false);
        }
        return coldFrom * std::exp(lanes * coldWidth);
    }

    /// Neighbours are naturally 1.6 to 2.3 times as far out as each other, and closer when a zone is crowded.
    double laneWidth(double zoneRatio, int lanes)
    {
        return std::min(m_random.uniform(0.47, 0.83), std::log(zoneRatio) / std::max(lanes, 1));
    }

    Lane laneAt(double start, int index, double width)
    {
        return {start * std::exp((index + m_random.uniform(0.38, 0.62)) * width), width};
    }

    double axisAu(const Lane& lane) const { return rounded(lane.distance * m_earthlikeAu, lane.width > 0.2 ? 3 : 6); }

    Surface drawSurface(double distance)
    {
        const double luck = m_random.uniform();
        if (distance < moltenWithin)
            return luck < 0.7 ? Surface::Lava : Surface::Rocky;
        if (distance < sunZones.frostLineAu)
            return luck < 0.5 ? Surface::Desert : Surface::Rocky;
        if (luck < 0.25)
            return Surface::Ice;
        return luck < (distance < 4 * sunZones.frostLineAu ? 0.8 : 0.4) ? Surface::GasGiant : Surface::IceGiant;
    }

    /// Gives `body` a mass of about `earths`, and the radius that goes with it.
    static void setSize(Body& body, double earths, double parentMassSolar)
    {
        body.massSolar = rounded(std::min(earths * earthMassSolar, parentMassSolar / 50), 3);
        body.radiusKm = rounded(typicalRadiusKm(body.surface, body.massSolar), 3);
    }

    void addPlanet(const Lane& lane, bool isHabitable)
    {
        Body planet{.name = planetName(m_starName, m_planetCount++),
                    .surface = isHabitable ? Surface::Ocean : drawSurface(lane.distance),
                    .isHabitable = isHabitable};
        const bool isGiant = planet.surface == Surface::GasGiant || planet.surface == Surface::IceGiant;
        const double earths = planet.surface == Surface::GasGiant ? skewed(m_random, 50, 900)
                              : isGiant                           ? skewed(m_random, 9, 30)
                                                                  : skewed(m_random, isHabitable ? 0.6 : 0.06, 4);
        setSize(planet, earths, m_seed.massSolar);
        planet.orbit = drawOrbit(m_random, axisAu(lane), 0.17 * lane.width, 4);

        const double roomAu = 0.1 * lane.width * planet.orbit.semiMajorAxisAu;
        if (const double fit = roomAu * kmPerAu / planet.radiusKm; fit < 1) {
            planet.radiusKm = rounded(planet.radiusKm * fit, 3);
            planet.massSolar = rounded(planet.massSolar * fit * fit * fit, 3);
        }

        // Orbits are stable out to about half of the Hill sphere.
        const double reachAu = std::min(0.4 * hillRadiusAu(planet, body(m_host).massSolar), roomAu);
        const double reachRadii = reachAu * kmPerAu / planet.radiusKm;
        const bool isWarm = lane.distance < sunZones.frostLineAu;
        const BodyId id = add(std::move(planet), m_host);
        const bool hasRing = m_random.chance(isGiant ? 0.45 : 0.03) && reachRadii > stationHeightsOverRing.to;
        if (hasRing)
            addRing(id, isWarm);
        if (reachRadii > stationHeights.to)
            m_berths.append({id, hasRing ? stationHeightsOverRing : stationHeights});
        const bool isScorched = lane.distance < 2 * moltenWithin;
        const auto moons = int(isGiant ? skewed(m_random, 1, 4) : isScorched ? 0 : skewed(m_random, 0, 2.2));
        addMoons(id, moons, reachAu, isWarm);
    }

    /// It lies within the Roche limit, where tides keep a moon from forming.
    void addRing(BodyId planet, bool isWarm)
    {
        const double planetRadiusKm = body(planet).radiusKm;
        const double axisAu = rounded(planetRadiusKm / kmPerAu * m_random.uniform(1.7, 1.9), 3);
        add({.kind = BodyKind::Belt,
             .name = ringName(body(planet).name),
             .massSolar = rounded(body(planet).massSolar * skewed(m_random, 1e-9, 5e-8), 2),
             .radiusKm = rounded(planetRadiusKm * m_random.uniform(0.2, 0.45), 2),
             .surface = isWarm ? Surface::Rocky : Surface::Ice,
             .orbit = drawOrbit(m_random, axisAu, 0, 30)},
            planet);
    }

    void addMoons(BodyId planet, int count, double reachAu, bool isWarm)
    {
        const double planetMassSolar = body(planet).massSolar;
        double axis = body(planet).radiusKm / kmPerAu * skewed(m_random, lowestMoonHeight, count > 1 ? 12 : 50);
        for (int index = 0; index < count && axis * 1.1 < reachAu; ++index) {
            Body moon{.kind = BodyKind::Moon,
                      .name = moonName(body(planet).name, index),
                      .surface = isWarm || m_random.chance(0.3) ? Surface::Rocky : Surface::Ice};
            setSize(moon, skewed(m_random, 0.0002, 0.025), planetMassSolar);
            moon.orbit = drawOrbit(m_random, rounded(axis, 3), 0.06, 8);
            add(std::move(moon), planet);
            axis *= m_random.uniform(1.5, 2.3);
        }
    }

    void addBelt(const Lane& lane, bool isOuter)
    {
        const double axis = axisAu(lane);
        add({.kind = BodyKind::Belt,
             .name = beltName(m_starName, isOuter),
             .massSolar = rounded(skewed(m_random, 0.0003, 0.05) * earthMassSolar, 2),
             .radiusKm = rounded(axis * kmPerAu * lane.width * m_random.uniform(0.15, 0.25), 2),
             .surface = lane.distance < sunZones.frostLineAu ? Surface::Rocky : Surface::Ice,
             .orbit = {.semiMajorAxisAu = axis}},
            m_host);
    }

    /// Each station has draws and a circle of its own, so it is the same however many come after it.
    /// The first prefers a habitable planet. Where no planet has room, it orbits the star at `fallbackAu`.
    void addStation(int index, double fallbackAu)
    {
        Random random(m_seed.randomBits, std::uint64_t(index), StationDraws);
        BodyId parent = m_host;
        double axis = fallbackAu;
        if (!m_berths.isEmpty()) {
            const auto* const home =
                std::ranges::find_if(m_berths, [this](const Berth& berth) { return body(berth.planet).isHabitable; });
            const auto& [planet, heights] =
                index == 0 && home != m_berths.end() ? *home : m_berths[random.below(std::uint32_t(m_berths.size()))];
            parent = planet;
            axis = body(planet).radiusKm / kmPerAu * std::lerp(heights.from, heights.to, index / 256.0);
        }
        const unsigned number = Random(m_seed.randomBits, 0, StationNameDraws).below(256) + unsigned(index);
        add({.kind = BodyKind::Station,
             .name = stationName(m_starName, number),
             .radiusKm = (2 + random.below(29)) / 10.0,
             .orbit = drawOrbit(random, rounded(axis, 4), 0, 12),
             .station = drawStationDetails(number, random)},
            parent);
    }

    /// Puts `child` in orbit round `parent`, with the next id and the period that its orbit asks for.
    BodyId add(Body&& child, BodyId parent)
    {
        child.id = BodyId(m_bodies.size());
        child.parent = parent;
        child.orbit.periodDays =
            rounded(orbitalPeriodDays(child.orbit.semiMajorAxisAu, body(parent).massSolar + child.massSolar), 5);
        return m_bodies.emplace_back(std::move(child)).id;
    }

    const Body& body(BodyId id) const { return m_bodies[std::size_t(id)]; }

    std::string_view m_starName;
    SystemSeed m_seed;
    Random m_random;
    std::vector<Body> m_bodies;
    BodyId m_host = primaryStar; ///< What the planets go round.
    double m_earthlikeAu = 0;    ///< Where a planet gets as much heat as the Earth does.
    double m_nearestAu = 0;      ///< No planet lasts nearer in.
    QVarLengthArray<Berth, 16> m_berths;
    int m_planetCount = 0;
};

} // namespace

StarSystem buildSystem(std::string_view starName, const SystemSeed& seed, PlanetCounts counts, int stations)
{
    return SystemBuilder(starName, seed).build(counts.planets, std::min(counts.habitable, counts.planets), stations);
}

} // namespace starwright
