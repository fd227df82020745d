#include "model/SystemPhysics.h"

#include "model/Kepler.h"

#include <cmath>

namespace starwright {
namespace {

constexpr double earthEquilibriumK = 254.6;

double luminosityOf(const StarSystem& system, const Body& host)
{
    if (host.kind != BodyKind::Barycenter)
        return host.kind == BodyKind::Star ? host.luminositySolar : 0;
    double sum = 0;
    for (const Body& body : system.bodies) {
        if (body.parent == host.id)
            sum += luminosityOf(system, body);
    }
    return sum;
}

const Body* parentOf(const StarSystem& system, const Body& body)
{
    return body.parent ? system.find(*body.parent) : nullptr;
}

/// How far `body` is from what it circles, and what that is: its partner, if it has one, or else its parent.
std::pair<double, const Body*> focusOf(const StarSystem& system, const Body& body)
{
    if (const Body* partner = partnerOf(system, body))
        return {body.orbit.semiMajorAxisAu + partner->orbit.semiMajorAxisAu, partner};
    return {body.orbit.semiMajorAxisAu, parentOf(system, body)};
}

} // namespace

const Body* partnerOf(const StarSystem& system, const Body& body)
{
    const Body* parent = isStellar(body) ? parentOf(system, body) : nullptr;
    if (!parent || parent->kind != BodyKind::Barycenter)
        return nullptr;
    const Body* first = nullptr;
    for (const Body& child : system.bodies) {
        if (child.parent != body.parent || !isStellar(child))
            continue;
        if (first)
            return first->id == body.id ? &child : child.id == body.id ? first : nullptr;
        first = &child;
    }
    return nullptr;
}

double starTemperatureK(const Body& star)
{
    if (star.radiusKm <= 0 || star.luminositySolar <= 0)
        return 0;
    return sunTemperatureK * std::sqrt(std::sqrt(star.luminositySolar) * sunRadiusKm / star.radiusKm);
}

double temperatureK(const StarSystem& system, const Body& body)
{
    if (isStellar(body))
        return body.kind == BodyKind::Star ? starTemperatureK(body) : 0;
    double heat = 0; // The Earth gets 1.
    for (const Body* step = &body; step; step = parentOf(system, *step)) {
        if (const auto [distanceAu, focus] = focusOf(system, *step); focus && distanceAu > 0)
            heat += luminosityOf(system, *focus) / (distanceAu * distanceAu);
    }
    return earthEquilibriumK * std::sqrt(std::sqrt(heat));
}

Zones zonesAround(const StarSystem& system, BodyId host)
{
    const Body* body = system.find(host);
    const double scale = body ? std::sqrt(luminosityOf(system, *body)) : 0;
    return {scale * sunZones.habitableFromAu, scale * sunZones.habitableToAu, scale * sunZones.frostLineAu};
}

double keplerPeriodDays(const StarSystem& system, const Body& body)
{
    const auto [axisAu, focus] = focusOf(system, body);
    const double massSolar = focus ? focus->massSolar + body.massSolar : 0;
    return massSolar > 0 ? orbitalPeriodDays(axisAu, massSolar) : 0;
}

} // namespace starwright
