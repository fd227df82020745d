#include "systemview/Annotations.h"

#include "core/Digits.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "systemview/BodyTips.h"
#include "systemview/Labels.h"
#include "view/overlays/MapColors.h"

#include <QStringList>

#include <cmath>

namespace starwright {
namespace {

constexpr double marginPx = 10;

/// As in mark.frag.
enum class Mark { Station, Ring, Warning, Handle, Cross, Bar };

Instance markAt(ScreenPoint center, Vec2 halfSizePx, Mark mark, QRgb color)
{
    return {packed({center, int(mark)}), packed({halfSizePx, 0}), tintOf(color, 1)};
}

void addMarks(Picture& picture, const SystemScene& scene, const Staging& staging, const Emphasis& emphasis)
{
    for (std::size_t index = 0; index < staging.spots().size(); ++index) {
        const Body& body = scene.system.bodies[index];
        const Staging::Spot& spot = staging.spots()[index];
        const bool isBelt = body.kind == BodyKind::Belt;
        if (spot.isShown && body.kind == BodyKind::Station)
            picture.marks.push_back(markAt(spot.center, Vec2(spot.radiusPx), Mark::Station, systemColors::station));
        if (spot.isShown && body.kind == BodyKind::Barycenter)
            picture.marks.push_back(markAt(spot.center, Vec2(3.5), Mark::Cross, 0xff9c8a74));
        if (emphasis.includes(index) && spot.radiusPx > 0 && spot.radiusPx < 2000 && !isBelt) {
            picture.marks.push_back(markAt(spot.center, Vec2(spot.ringRadiusPx()), Mark::Ring,
                                           index == emphasis.selected ? mapColors::selection : mapColors::hover));
        }
        if (spot.isShown && scene.oddBodies.contains(body.id) && (index == 0 || spot.orbitPx > 14)) {
            const Vec2 offset = isBelt ? Vec2(0) : Vec2(1, -1) * (spot.radiusPx * 0.71 + 6);
            picture.marks.push_back(markAt(spot.center + offset, Vec2(6), Mark::Warning, mapColors::marker));
        }
    }
}

void addScaleBar(Picture& picture, Labels& labels, int lineHeightPx)
{
    const double pxPerAu = picture.camera.pxPerLy() * RadialScale().toUnits(1);
    const double longestAu = std::min(150.0, picture.camera.sizePx().x / 3) / pxPerAu;
    const double unitsPerAu = longestAu < leastShownAu ? kmPerAu : 1;
    const double lengthAu = roundNumberUpTo(longestAu * unitsPerAu) / unitsPerAu;
    const double lengthPx = std::round(lengthAu * pxPerAu);

    const ScreenPoint start(marginPx + 0.5, picture.camera.sizePx().y - marginPx - 0.5);
    picture.marks.push_back(
        markAt(start + Vec2(lengthPx / 2, 0), {lengthPx / 2, 0.5}, Mark::Bar, mapColors::quietText));
    for (const double end : {0.0, lengthPx})
        picture.marks.push_back(markAt(start + Vec2(end, -2), {0.5, 2.5}, Mark::Bar, mapColors::quietText));
    labels.addAt({start.x + 2, start.y - lineHeightPx - 2}, displayOrbitSize(lengthAu), mapColors::text);
}

/// Names each zone at its left, where there is room.
void nameZones(Labels& labels, const Staging& staging)
{
    const Camera& camera = staging.camera();
    for (const Orrery::Zone& zone : staging.orrery().zones()) {
        const Vec3 along = -camera.right() - 0.8 * camera.up();
        const Vec3 outward = along - zone.pole * glm::dot(along, zone.pole);
        const auto name = [&](double radius, const QString& text, QRgb color) {
            const double radiusPx = radius * camera.pxPerLy();
            if (radiusPx < 110 || radiusPx > 1000 || glm::length(outward) < 0.1)
                return;
            const Vec3& host = staging.orrery().figures()[zone.host].position;
            if (const auto point = camera.project(host + glm::normalize(outward) * radius))
                labels.addBeside({point->x, point->y - 8, 0, 0}, {text, color, {}}, false);
        };
        if (zone.habitableTo > 0)
            name((zone.habitableFrom + zone.habitableTo) / 2, Tr::tr("Habitable zone"), 0xff5d9469);
        name(zone.frostLine, Tr::tr("Frost line"), 0xff66899e);
    }
}

} // namespace

void addAnnotations(Picture& picture, const SystemScene& scene, const Staging& staging, const Emphasis& emphasis,
                    const std::optional<OrbitHandle>& handle, const QFont& font)
{
    Labels labels(picture, staging, font);
    const int lineHeightPx = Labels::heightPx(font);
    addMarks(picture, scene, staging, emphasis);
    if (staging.orrery().scale() == SystemScale::True)
        addScaleBar(picture, labels, lineHeightPx);
    if (emphasis.hovered) {
        QPointF corner(marginPx, marginPx);
        for (const QString& line : describeBody(scene.system, scene.system.bodies[*emphasis.hovered]).split(u'\n')) {
            labels.addAt(corner, line, corner.y() == marginPx ? mapColors::text : mapColors::quietText);
            corner.ry() += lineHeightPx;
        }
    }
    if (const std::optional<ScreenPoint> point = handle ? handle->position(staging) : std::nullopt) {
        picture.marks.push_back(markAt(*point, Vec2(OrbitHandle::radiusPx), Mark::Handle, mapColors::selection));
        labels.addBeside(Staging::Spot{*point, OrbitHandle::radiusPx + 2}.box(),
                         {displayOrbitSize(handle->semiMajorAxisAu()), mapColors::text, {}}, true);
    }
    labels.addNames(scene.system, emphasis);
    nameZones(labels, staging);
}

} // namespace starwright
