#include "generate/Companions.h"

#include "core/Units.h"
#include "generate/BodyDraws.h"
#include "generate/Starlight.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// A main-sequence star that is lighter and fainter than `primary`, if there can be one.
std::optional<Body> drawStar(Random& random, const Body& primary)
{
    constexpr double lightestStarSolar = 0.08;
    double mass = primary.massSolar * random.uniform(0.2, 0.95);
    while (mass >= lightestStarSolar) {
        const Starlight light = Starlight::ofMainSequence(mass);
        if (light.luminositySolar < 0.95 * primary.luminositySolar)
            return light.star(rounded(mass, 3));
        mass *= 0.7;
    }
    return std::nullopt;
}

/// Heavy stars have companions more often than light ones.
double sociability(const Body& primary)
{
    return primary.massSolar < 0.5 ? 0.7 : primary.massSolar < 2 ? 1 : 1.5;
}

} // namespace

std::optional<Companion> drawCloseCompanion(const SystemSeed& seed, const Body& primary)
{
    Random random(seed.randomBits, 0, CompanionDraws);
    std::optional<Body> star = random.chance(0.14 * sociability(primary)) ? drawStar(random, primary) : std::nullopt;
    if (!star)
        return std::nullopt;
    const double earthlikeAu = std::sqrt(primary.luminositySolar + star->luminositySolar);
    const double axisAu = earthlikeAu * random.uniform(0.05, 0.14);
    if (axisAu * kmPerAu < 3 * (primary.radiusKm + star->radiusKm))
        return std::nullopt;
    return Companion{std::move(*star), drawOrbit(random, axisAu, 0.15, 2)};
}

std::optional<Companion> drawWideCompanion(const SystemSeed& seed, const Body& primary, bool isPaired, double reachAu)
{
    Random random(seed.randomBits, 1, CompanionDraws);
    const double chance = (isPaired ? 0.4 : 0.28) * sociability(primary);
    std::optional<Body> star = random.chance(chance) ? drawStar(random, primary) : std::nullopt;
    if (!star)
        return std::nullopt;
    // At this eccentricity, even an equal star leaves orbits alone out to a seventh of its distance.
    const double axisAu = reachAu * skewed(random, 7.5, 25);
    return Companion{std::move(*star), drawOrbit(random, axisAu, 0.4, 35)};
}

void shareOrbit(Body& first, Body& second, const Orbit& relative)
{
    const double auPerMass = relative.semiMajorAxisAu / (first.massSolar + second.massSolar);
    first.orbit = second.orbit = relative;
    first.orbit.semiMajorAxisAu = rounded(auPerMass * second.massSolar, 5);
    second.orbit.semiMajorAxisAu = rounded(auPerMass * first.massSolar, 5);
    first.orbit.periapsisArgumentDeg += relative.periapsisArgumentDeg < 180 ? 180 : -180;
}

} // namespace starwright
