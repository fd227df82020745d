#include "ops/systems/Orbits.h"

#include "generate/BodyDraws.h"
#include "generate/FreeOrbits.h"
#include "generate/NewBodies.h"
#include "model/StoredSystem.h"
#include "model/SystemPhysics.h"
#include "model/SystemTree.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace starwright {
namespace {

constexpr double usualSeparationAu = 20;

/// Shares the distance between a pair so that they balance about their barycentre.
void balance(Body& first, Body& second, double separationAu)
{
    const double massSolar = first.massSolar + second.massSolar;
    first.orbit.semiMajorAxisAu = rounded(separationAu * second.massSolar / massSolar, 12);
    second.orbit.semiMajorAxisAu = rounded(separationAu * first.massSolar / massSolar, 12);
}

/// How far a star of this mass must stay from `host` to leave its satellites in peace, with a margin.
double distanceNeededAu(const StarSystem& system, const Body& host, double massSolar)
{
    return 5 * reachAu(system, host) * std::cbrt(std::max(1.0, massSolar / host.massSolar));
}

void pairUp(StarSystem& system, StarSystem family, BodyId parent)
{
    const Body newcomer = family.bodies.front();
    const auto neededAu = [&](const Body& host) {
        return std::max(distanceNeededAu(system, host, newcomer.massSolar),
                        distanceNeededAu(family, newcomer, host.massSolar));
    };
    const auto roomAu = [&](const Body& host) { return 0.6 * widestOrbitAu(system, host); };
    Body* host = &bodyOf(system, parent);
    while (partnerOf(system, *host) != nullptr && neededAu(*host) > roomAu(*host))
        host = &bodyOf(system, host->parent.value());
    const double separationAu = rounded(std::max(neededAu(*host), std::min(usualSeparationAu, roomAu(*host))), 2);

    Body barycenter{.id = std::max(nextBodyId(system), nextBodyId(family)),
                    .parent = host->parent,
                    .kind = BodyKind::Barycenter,
                    .name = newBodyName(system, BodyKind::Barycenter, *host, starNameMark),
                    .massSolar = host->massSolar + newcomer.massSolar,
                    .orbit = host->orbit};
    Body& head = family.bodies.front();
    host->parent = head.parent = barycenter.id;
    host->orbit = {};
    head.orbit = {.periapsisArgumentDeg = 180};
    balance(*host, head, separationAu);
    system.bodies.insert(system.bodies.begin() + (host - system.bodies.data()), std::move(barycenter));
    std::ranges::move(family.bodies, std::back_inserter(system.bodies));
}

} // namespace

StarSystem detachFamily(StarSystem& system, BodyId head)
{
    const std::set<BodyId> members = familyOf(system, head);
    const Body* partner = partnerOf(system, bodyOf(system, head));
    const std::optional<BodyId> heir = partner ? std::optional(partner->id) : std::nullopt;
    StarSystem family;
    const auto isMember = [&](const Body& body) { return members.contains(body.id); };
    std::ranges::copy_if(system.bodies, std::back_inserter(family.bodies), isMember);
    std::erase_if(system.bodies, isMember);
    if (heir) {
        const Body barycenter = bodyOf(system, family.bodies.front().parent.value());
        std::erase(system.bodies, barycenter);
        for (Body& body : system.bodies) {
            if (body.id == heir) {
                body.parent = barycenter.parent;
                body.orbit = barycenter.orbit;
            } else if (body.parent == barycenter.id) {
                body.parent = heir;
            }
        }
        sortAsTree(system);
    }
    return family;
}

void attachFamily(StarSystem& system, StarSystem family, BodyId parent)
{
    Body& head = family.bodies.front();
    const Body& host = bodyOf(system, parent);
    if (isStellar(head) && isStellar(host)) {
        pairUp(system, std::move(family), parent);
    } else {
        head.kind = kindUnder(host, head.kind);
        putInFreeOrbit(system, head, parent);
        std::ranges::move(family.bodies, std::back_inserter(system.bodies));
    }
    sortAsTree(system);
}

void mirrorOntoPartner(StarSystem& system, BodyId body)
{
    const Body& leader = bodyOf(system, body);
    const Body* partner = partnerOf(system, leader);
    if (!partner)
        return;
    Orbit& orbit = bodyOf(system, partner->id).orbit;
    orbit = leader.orbit;
    orbit.semiMajorAxisAu = rounded(orbit.semiMajorAxisAu * leader.massSolar / partner->massSolar, 12);
    orbit.periapsisArgumentDeg = std::fmod(orbit.periapsisArgumentDeg + 180, 360);
}

void settleOrbits(StarSystem& system, const StarSystem& before)
{
    const auto hasNewMass = [&](const Body& body) {
        const Body* old = before.find(body.id);
        return old == nullptr || old->massSolar != body.massSolar || old->parent != body.parent;
    };
    // Backward, so that an inner pair is weighed before the outer one that it is part of.
    for (Body& body : std::views::reverse(system.bodies)) {
        const Body* partner = partnerOf(system, body);
        if (partner == nullptr || partner < &body || (!hasNewMass(body) && !hasNewMass(*partner)))
            continue;
        bodyOf(system, body.parent.value()).massSolar = rounded(body.massSolar + partner->massSolar, 15);
        balance(body, bodyOf(system, partner->id), body.orbit.semiMajorAxisAu + partner->orbit.semiMajorAxisAu);
    }
    for (Body& body : system.bodies) {
        const Body* old = before.find(body.id);
        const double periodDays = tidyPeriodDays(system, body);
        if (old == nullptr || old->parent != body.parent) {
            body.orbit.periodDays = periodDays;
        } else if (const double oldDays = tidyPeriodDays(before, *old); oldDays != periodDays) {
            // A measured or typed period keeps its ratio to Kepler's.
            const bool isOwn = oldDays > 0 && old->orbit.periodDays > 0 && old->orbit.periodDays != oldDays;
            body.orbit.periodDays =
                isOwn ? rounded(old->orbit.periodDays * keplerPeriodDays(system, body) / keplerPeriodDays(before, *old),
                                9)
                      : periodDays;
        }
    }
}

} // namespace starwright
