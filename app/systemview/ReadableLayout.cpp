#include "systemview/ReadableLayout.h"

#include <QtGlobal>
#include <QtNumeric>

#include <algorithm>
#include <cmath>
#include <span>

namespace starwright {
namespace {

/// No orbit takes less time than this.
constexpr double leastSeconds = 3;

double periapsisOf(const Orbit& orbit)
{
    return orbit.semiMajorAxisAu * (1 - orbit.eccentricity);
}

double apoapsisOf(const Orbit& orbit)
{
    return orbit.semiMajorAxisAu * (1 + orbit.eccentricity);
}

/// Keeps a barycentre's pair clear of each other, each with all that orbits it. Gives how far they reach.
double spacePair(Figure& first, Figure& second, double daysPerSecond)
{
    const double totalAu = first.orbit.semiMajorAxisAu + second.orbit.semiMajorAxisAu;
    const double firstShare = totalAu > 0 ? std::clamp(first.orbit.semiMajorAxisAu / totalAu, 0.15, 0.85) : 0.5;
    const double eccentricity = 0.3 * std::max(first.orbit.eccentricity, second.orbit.eccentricity);
    const double separation = (first.reach + second.reach + 2.5) / (1 - eccentricity);
    double reach = 0;
    for (const auto& [figure, share] : {std::pair(&first, firstShare), std::pair(&second, 1 - firstShare)}) {
        Orbit& orbit = figure->orbit;
        orbit.semiMajorAxisAu = separation * share;
        orbit.eccentricity *= 0.3;
        if (orbit.periodDays > 0)
            orbit.periodDays = std::max(orbit.periodDays, leastSeconds * daysPerSecond);
        reach = std::max(reach, apoapsisOf(orbit) + figure->reach);
    }
    return reach;
}

/// How much of its host's room a figure takes to each side of its orbit.
double halfWidthOf(const Figure& figure, const Figure& host)
{
    if (!host.isStellar() || figure.isStellar())
        return figure.reach;
    // Moons may overhang a neighbour's orbit: room for them all would leave the planets tiny.
    return std::max(std::lerp(figure.radius, figure.reach, 0.3), 1.0);
}

/// Where the true orbits of neighbours overlap, moves the ends of their drawn orbits to where the host's scale puts
/// them. None comes nearer than `leastUnits` to the host's centre.
void showCrossings(std::span<Figure* const> figures, std::span<const Orbit> trueOrbits, const RadialScale& scale,
                   double leastUnits)
{
    std::vector<double> nearestBeyondAu(figures.size(), qInf());
    for (std::size_t index = figures.size(); index-- > 1;)
        nearestBeyondAu[index - 1] = std::min(nearestBeyondAu[index], periapsisOf(trueOrbits[index]));

    double farthestWithinAu = 0;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Orbit& truth = trueOrbits[index];
        Orbit& orbit = figures[index]->orbit;
        double nearest = periapsisOf(orbit);
        double farthest = apoapsisOf(orbit);
        if (periapsisOf(truth) < farthestWithinAu)
            nearest =
                std::min(nearest, std::max(scale.toUnits(periapsisOf(truth)), leastUnits + figures[index]->radius));
        if (apoapsisOf(truth) > nearestBeyondAu[index])
            farthest = std::max(farthest, scale.toUnits(apoapsisOf(truth)));
        orbit.semiMajorAxisAu = (nearest + farthest) / 2;
        orbit.eccentricity = (farthest - nearest) / (farthest + nearest);
        farthestWithinAu = std::max(farthestWithinAu, apoapsisOf(truth));
    }
}

/// The smaller star of a pair keeps most of its true proportion to the larger.
double starRadius(const Body& star, const Body* partner)
{
    const auto alone = [](const Body& body) {
        return 2.9 * std::clamp(std::pow(body.radiusKm / 700'000, 0.2), 0.55, 1.7);
    };
    if (!partner || partner->radiusKm <= star.radiusKm)
        return alone(star);
    return std::clamp(alone(*partner) * std::pow(star.radiusKm / partner->radiusKm, 0.75), 1.1, alone(star));
}

} // namespace

double readableRadius(const Body& body, const Figure* parent, const Body* parentBody, const Body* partner)
{
    const auto compressed = [&body](double referenceKm, double power, double least, double most) {
        return std::clamp(std::pow(body.radiusKm / referenceKm, power), least, most);
    };
    const bool isSatellite = parent && !parent->isStellar();
    const double most = isSatellite ? std::max(0.45 * parent->radius, 0.04) : 10;
    switch (body.kind) {
    case BodyKind::Star:
        return starRadius(body, partner);
    case BodyKind::Planet:
        return compressed(6'400, 0.26, 0.65, 2);
    case BodyKind::Moon:
        return std::min(0.25 * compressed(1'700, 0.3, 0.55, 1.2), most);
    case BodyKind::Belt:
        return isSatellite ? parent->radius * std::clamp(body.radiusKm / std::max(parentBody->radiusKm, 1.0), 0.1, 0.5)
                           : 0.9;
    case BodyKind::Station:
        return std::min(0.25, most);
    case BodyKind::Barycenter:
        return 0;
    }
    Q_UNREACHABLE();
}

void spaceChildren(Figure& host, std::vector<Figure>& figures, double daysPerSecond)
{
    std::vector<Figure*> pair;
    std::vector<Figure*> others;
    for (const std::size_t child : host.children)
        (figures[child].isPaired ? pair : others).push_back(&figures[child]);
    if (pair.size() == 2)
        host.reach = spacePair(*pair[0], *pair[1], daysPerSecond);

    const double core = host.reach;
    const double roominess = host.isStellar() ? 1 : 0.2 * std::min(host.radius, 1.0);
    // A swarm shares the room that a handful would take.
    const double crowding = std::min(1.0, (host.isStellar() ? 24 : 8) / std::max(double(others.size()), 1.0));
    host.scale = RadialScale(core);
    double edge = core + (host.isStellar() ? 2 : 0.28 * host.radius);
    double lastAu = 0;
    double seconds = leastSeconds;
    std::vector<Orbit> trueOrbits;
    for (Figure* figure : others) {
        Orbit& orbit = figure->orbit;
        trueOrbits.push_back(orbit);
        const double au = orbit.semiMajorAxisAu;
        const double halfWidth = halfWidthOf(*figure, host);
        // A wide gap shows as a somewhat wider one, and an eccentric orbit sways more the more eccentric it is.
        const double gap = lastAu > 0 ? roominess * std::min(std::log(au / lastAu), 1.5) : 0;
        const double nearest = std::max(edge + (halfWidth + gap) * (lastAu > 0 ? crowding : 1), core + figure->reach);
        const double sway = std::min(nearest * orbit.eccentricity / (1 - orbit.eccentricity),
                                     roominess * (0.2 + 12 * orbit.eccentricity * orbit.eccentricity));
        orbit.semiMajorAxisAu = nearest + sway;
        orbit.eccentricity = sway / orbit.semiMajorAxisAu;
        if (orbit.periodDays > 0)
            orbit.periodDays = std::max(orbit.periodDays, seconds * daysPerSecond);

        host.scale.pin(au, orbit.semiMajorAxisAu);
        host.reach = std::max(host.reach, nearest + 2 * sway + figure->reach);
        edge = nearest + (2 * sway + halfWidth + 0.1 * roominess) * crowding;
        lastAu = au;
        seconds += host.isStellar() ? 0 : 1.7 * crowding;
    }
    showCrossings(others, trueOrbits, host.scale, core + 0.3 * roominess);
}

} // namespace starwright
