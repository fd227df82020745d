#include "systemview/Orrery.h"

#include "model/Kepler.h"
#include "systemview/SystemScene.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

float readableRadius(const Body& body)
{
    const auto compressed = [&body](double referenceKm, double power, double least, double most) {
        return float(std::clamp(std::pow(body.radiusKm / referenceKm, power), least, most));
    };
    switch (body.kind) {
    case BodyKind::Star:
        return 2.9F * compressed(700'000, 0.16, 0.6, 1.6);
    case BodyKind::Planet:
        return compressed(6'400, 0.24, 0.7, 1.9);
    case BodyKind::Moon:
        return 0.27F * compressed(1'700, 0.3, 0.75, 1.1);
    case BodyKind::Belt:
        return 0.9F;
    case BodyKind::Barycenter:
    case BodyKind::Station:
        return 0.4F;
    }
    Q_UNREACHABLE();
}

} // namespace

Orrery::Orrery(const StarSystem& system)
{
    const std::vector<Body>& bodies = system.bodies;
    std::vector<std::vector<std::size_t>> children(bodies.size());
    for (const Body& body : bodies) {
        std::size_t parent = 0;
        if (body.parent) {
            parent = std::size_t(std::ranges::find(bodies, *body.parent, &Body::id) - bodies.begin());
            children.at(parent).push_back(m_figures.size());
        }
        const float radius = readableRadius(body);
        m_figures.push_back({.parent = parent, .radius = radius, .reach = radius, .orbit = body.orbit});
    }

    // Backward, so that a body's reach is known before its parent makes room for it.
    const double pace = daysPerSecond(system);
    for (std::size_t index = bodies.size(); index-- > 0;) {
        std::ranges::sort(children[index], {}, [&](std::size_t child) { return bodies[child].orbit.semiMajorAxisAu; });
        if (index == 0)
            spaceAroundStar(children[index]);
        else
            spaceAroundPlanet(m_figures[index], children[index], pace);
    }
    setDay(0);
}

void Orrery::spaceAroundStar(const std::vector<std::size_t>& children)
{
    Figure& star = m_figures.front();
    double edge = 1.7 * star.radius;
    for (const std::size_t child : children) {
        Figure& figure = m_figures[child];
        // Moons may overhang a neighbour's orbit: room for them all would leave the planets tiny. Not the star, though.
        const double halfWidth = std::max(std::lerp(figure.radius, figure.reach, 0.25F), 1.0F);
        const double maxSway = 0.25;
        const double axis = std::max(edge + halfWidth, double(star.radius + figure.reach)) + maxSway;
        figure.orbit.semiMajorAxisAu = axis;
        figure.orbit.eccentricity = std::min(figure.orbit.eccentricity, maxSway / axis);
        edge = axis + halfWidth + maxSway;
        star.reach = std::max(star.reach, float(axis + maxSway) + figure.reach);
    }
}

void Orrery::spaceAroundPlanet(Figure& planet, const std::vector<std::size_t>& children, double daysPerSecond)
{
    double edge = planet.radius + 0.3;
    double leastSeconds = 3;
    for (const std::size_t child : children) {
        Figure& figure = m_figures[child];
        const double axis = edge + figure.reach;
        figure.orbit.semiMajorAxisAu = axis;
        figure.orbit.eccentricity = std::min(figure.orbit.eccentricity, 0.05 / axis);
        figure.orbit.periodDays = std::max(figure.orbit.periodDays, leastSeconds * daysPerSecond);
        // A swarm of stations shares the room that a handful of moons would take.
        edge += 2 * figure.reach * std::min(1.0, 6 / double(children.size()));
        leastSeconds += 1.7;
        planet.reach = std::max(planet.reach, float(axis + 0.05) + figure.reach);
    }
}

void Orrery::setDay(double day)
{
    for (std::size_t index = 1; index < m_figures.size(); ++index) {
        Figure& figure = m_figures[index];
        figure.anomaly = float(eccentricAnomaly(figure.orbit, day));
        figure.position = pointOnOrbit(figure, figure.anomaly);
    }
}

QVector3D Orrery::pointOnOrbit(const Figure& figure, double anomalyRadians) const
{
    const Vec3 offset = pointOnOrbitAu(figure.orbit, anomalyRadians);
    return m_figures[figure.parent].position + QVector3D(float(offset.x), float(offset.y), float(offset.z));
}

} // namespace starwright
