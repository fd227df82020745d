#include "systemview/Shapes.h"
#include "view/overlays/MapColors.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// More lines than these are a blur, and slow.
constexpr std::size_t maxOrbits = 120;

/// Lines fade out when they are too small to tell from their body, and when they are far larger than the view.
double visibility(double radiusPx)
{
    return glm::smoothstep(4.0, 16.0, radiusPx) * (1 - glm::smoothstep(3.3, 4.5, std::log10(radiusPx + 1)));
}

/// As orbit.vert takes it: from the body outward, so that the line runs through it at any zoom.
Instance lineOf(const Camera& camera, const Vec3& host, const Ellipse& ellipse, double anomaly, QVector4D tint,
                QVector4D style)
{
    const Vec3 radial = ellipse.at(anomaly) - ellipse.center;
    const Vec3 tangent = ellipse.minor * std::cos(anomaly) - ellipse.major * std::sin(anomaly);
    return {packed(pointOnStage(camera, host + ellipse.at(anomaly))), packed(onStage(camera, radial)),
            packed(onStage(camera, tangent)), tint, style};
}

void addZone(Picture& picture, const Orrery::Zone& zone, const Staging& staging)
{
    const Camera& camera = staging.camera();
    const Vec3& host = staging.orrery().figures()[zone.host].position;
    const Vec3 first =
        glm::normalize(glm::cross(zone.pole, std::abs(zone.pole.x) < 0.9 ? Vec3(1, 0, 0) : Vec3(0, 1, 0)));
    const Vec3 second = glm::cross(zone.pole, first);
    const double pxPerUnit = camera.pxPerLy() / std::max(camera.depth(host), 0.3);

    // From within, the band would only tint the whole view.
    const double outerPx = zone.habitableTo * pxPerUnit;
    if (const double shown = visibility(outerPx) * (1 - glm::smoothstep(700.0, 2000.0, outerPx)); shown > 0) {
        picture.bands.push_back(
            {packed(pointOnStage(camera, host)),
             packed(onStage(camera, first * zone.habitableTo), zone.habitableFrom / zone.habitableTo),
             packed(onStage(camera, second * zone.habitableTo), 1), tintOf(systemColors::habitable, 0.075 * shown)});
    }
    const double frostPx = zone.frostLine * pxPerUnit;
    if (const double shown = visibility(frostPx); shown > 0) {
        const float dashes = std::exp2(std::round(std::log2(float(frostPx) * 0.6F)));
        picture.orbits.push_back(lineOf(camera, host, {Vec3(0), first * zone.frostLine, second * zone.frostLine}, 0,
                                        tintOf(systemColors::frost, 0.4 * shown), {0.5F, 0.8F, dashes, 0}));
    }
}

QVector4D tintOfOrbit(const Body& body, double opacity)
{
    if (body.kind == BodyKind::Station)
        return tintOf(systemColors::station, 0.5 * opacity);
    if (body.kind == BodyKind::Star || body.kind == BodyKind::Barycenter)
        return tintOf(0xffe8c9a0, 0.55 * opacity);
    if (body.isHabitable)
        return tintOf(systemColors::habitable, 0.75 * opacity);
    return tintOf(systemColors::orbit, (body.kind == BodyKind::Moon ? 0.4 : 0.75) * opacity);
}

} // namespace

void addOrbits(Picture& picture, const SystemScene& scene, const Staging& staging, const Emphasis& emphasis)
{
    const std::vector<Figure>& figures = staging.orrery().figures();
    for (std::size_t index = 1; index < figures.size(); ++index) {
        const Figure& figure = figures[index];
        const Staging::Spot& spot = staging.spots()[index];
        const bool standsOut = emphasis.includes(index);
        // A moon's orbit waits until the view is close.
        const double shown =
            visibility(spot.orbitPx)
            * (figure.kind == BodyKind::Moon && !standsOut ? glm::smoothstep(18.0, 70.0, spot.orbitPx) : 1);
        if (shown == 0 || (!standsOut && (figure.kind == BodyKind::Belt || picture.orbits.size() >= maxOrbits)))
            continue;
        const QVector4D tint = standsOut
                                   ? tintOf(index == emphasis.selected ? mapColors::selection : mapColors::hover, shown)
                                   : tintOfOrbit(scene.system.bodies[index], shown);
        const double gapPx = figure.kind == BodyKind::Belt ? 0 : spot.radiusPx;
        const QVector4D style = packed(standsOut ? Vec3(0.75, 0.65, 0) : Vec3(0.55, 0.36, 0), gapPx);
        picture.orbits.push_back(
            lineOf(staging.camera(), figures[figure.parent].position, figure.ellipse, figure.anomaly, tint, style));
    }
    for (const Orrery::Zone& zone : staging.orrery().zones())
        addZone(picture, zone, staging);
}

} // namespace starwright
