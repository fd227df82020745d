#include "generate/FreeOrbits.h"

#include "core/Units.h"
#include "generate/BodyDraws.h"
#include "model/Kepler.h"
#include "model/SystemPhysics.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace starwright {
namespace {

/// A range of distances from a host.
struct Band {
    double fromAu = 0;
    double toAu = 0;

    double ratio() const { return toAu / fromAu; }
};

/// All that `body` sweeps, or rules by its gravity, on its way round `host`.
Band bandOf(const Body& body, const Body& host)
{
    const bool pulls = !isStellar(body) && body.kind != BodyKind::Belt && host.massSolar > 0;
    const double marginAu = std::max(body.radiusKm / kmPerAu, pulls ? hillRadiusAu(body, host.massSolar) : 0);
    const Orbit& orbit = body.orbit;
    return {orbit.semiMajorAxisAu * (1 - orbit.eccentricity) - marginAu,
            orbit.semiMajorAxisAu * (1 + orbit.eccentricity) + marginAu};
}

/// The tightest orbit that clears `host`, or both of a barycentre's pair.
double tightestOrbitAu(const StarSystem& system, const Body& host)
{
    for (const Body& child : system.bodies) {
        if (const Body* partner = child.parent == host.id ? partnerOf(system, child) : nullptr)
            return 1.1 * stableBeyondAu(child, *partner);
    }
    return 1.1 * std::max(host.radiusKm, 1.0) / kmPerAu;
}

/// The distances at which a body of this kind is usually found.
Band usualBand(const StarSystem& system, const Body& host, BodyKind kind)
{
    const double tightestAu = tightestOrbitAu(system, host);
    // A star's first planet then lies in the habitable zone, and a planet's first moon beyond its rings.
    const double usualAu = isStellar(host)          ? 0.73 * zonesAround(system, host.id).habitableFromAu
                           : kind == BodyKind::Moon ? 5 * tightestAu
                                                    : tightestAu;
    const double toAu = std::min(widestOrbitAu(system, host), std::max(300.0, 100 * std::max(usualAu, tightestAu)));
    return {std::max(tightestAu, std::min(usualAu, toAu / 10)), toAu};
}

/// The first gap among the satellites of `host` that has this ratio of its edges, or else the widest.
Band freeBand(const StarSystem& system, const Body& host, const Band& within, double ratio)
{
    std::vector<Band> taken;
    for (const Body& child : system.bodies) {
        if (child.parent == host.id)
            taken.push_back(bandOf(child, host));
    }
    std::ranges::sort(taken, {}, &Band::fromAu);
    taken.push_back({within.toAu, 0});

    std::optional<Band> widest;
    double fromAu = within.fromAu;
    for (const Band& band : taken) {
        const Band gap{fromAu, std::min(band.fromAu, within.toAu)};
        if (gap.ratio() >= ratio)
            return {fromAu, fromAu * ratio};
        if (gap.ratio() > (widest ? widest->ratio() : 1))
            widest = gap;
        fromAu = std::max(fromAu, band.toAu);
    }
    return widest.value_or(Band{fromAu, fromAu * 1.1});
}

/// The widest gap in the habitable zone of `host`, if there is one.
std::optional<Band> habitableBand(const StarSystem& system, const Body& host)
{
    const Zones zones = zonesAround(system, host.id);
    const Band zone{std::max(zones.habitableFromAu, tightestOrbitAu(system, host)),
                    std::min(zones.habitableToAu, widestOrbitAu(system, host))};
    const Band band = freeBand(system, host, zone, std::numeric_limits<double>::infinity());
    return band.toAu <= zone.toAu ? std::optional(band) : std::nullopt;
}

} // namespace

double reachAu(const StarSystem& system, const Body& host)
{
    double reach = host.radiusKm / kmPerAu;
    for (const Body& child : system.bodies) {
        if (child.parent == host.id)
            reach = std::max(reach, bandOf(child, host).toAu + (isStellar(child) ? reachAu(system, child) : 0));
    }
    return reach;
}

double widestOrbitAu(const StarSystem& system, const Body& host)
{
    if (const Body* partner = partnerOf(system, host))
        return stableWithinAu(host, *partner);
    const double parentMassSolar = host.parent ? system.find(*host.parent)->massSolar : 0;
    // Orbits are stable out to about half of the Hill sphere.
    return parentMassSolar > 0 ? 0.4 * hillRadiusAu(host, parentMassSolar) : std::numeric_limits<double>::infinity();
}

void putInFreeOrbit(const StarSystem& system, Body& body, BodyId parent)
{
    const Body& host = *system.find(parent);
    const bool isSlight = body.kind == BodyKind::Station || (body.kind == BodyKind::Belt && !isStellar(host));
    const std::optional<Band> mild = body.isHabitable ? habitableBand(system, host) : std::nullopt;
    const Band band = mild ? *mild : freeBand(system, host, usualBand(system, host, body.kind), isSlight ? 1.5 : 2.6);
    body.parent = parent;
    body.orbit.eccentricity = 0;
    body.orbit.semiMajorAxisAu = rounded(std::sqrt(band.fromAu * band.toAu), band.ratio() > 1.2 ? 3 : 8);
    if (body.kind == BodyKind::Belt)
        body.radiusKm = rounded((isSlight ? 0.7 : 0.35) * (body.orbit.semiMajorAxisAu - band.fromAu) * kmPerAu, 2);
    body.orbit.periodDays = tidyPeriodDays(system, body);
}

double tidyPeriodDays(const StarSystem& system, const Body& body)
{
    return rounded(keplerPeriodDays(system, body), 7);
}

} // namespace starwright
