#include "view/overlays/PoliticalOverlays.h"

#include "core/Text.h"
#include "core/Units.h"
#include "model/FieldValues.h"
#include "view/PoliticalMap.h"
#include "view/overlays/MapColors.h"
#include "view/overlays/StarLabels.h"

#include <set>

namespace starwright {
namespace {

constexpr double borderStepPx = 5;
constexpr double capitalRadiusPx = 7.5;

/// `color`, `share` of the way to white, so that it reads on its own territory.
QRgb paled(QRgb color, double share)
{
    const auto part = [&](int channel) { return int(std::lerp(channel, 255, share)); };
    return qRgb(part(qRed(color)), part(qGreen(color)), part(qBlue(color)));
}

/// The outline of a five-pointed star.
Overlay starShape(const Vec3& position, double radiusPx, QRgb color, double widthPx)
{
    Overlay shape{.mode = Overlay::Mode::LineStrip, .widthPx = widthPx};
    for (int corner = 0; corner <= 10; ++corner) {
        const double angle = fullTurnRadians * corner / 10;
        const Vec2 offsetPx = Vec2(std::sin(angle), -std::cos(angle)) * radiusPx * (corner % 2 == 0 ? 1 : 0.5);
        shape.points.push_back({{position, offsetPx}, color});
    }
    return shape;
}

/// Writes a faction's name across its territory, as large as it has room for. False if it has no room at all.
bool addTerritoryName(OverlayFrame& frame, const PoliticalMap::Territory& territory, double strength)
{
    const std::optional<ScreenPoint> heart = frame.camera.project(territory.heart);
    if (!heart)
        return false;
    const double roomPx = territory.roomLy * frame.camera.pxPerLy() / frame.camera.depth(territory.heart);
    const QRgb color = faded(paled(territory.color, 0.6), strength);
    for (const TextStyle style : {TextStyle::Banner, TextStyle::Title, TextStyle::Caption}) {
        Stamp name = frame.lettering.stamp(toQString(territory.faction).toUpper(), style, color, 400);
        if (name.sizePx.x > (style == TextStyle::Caption ? 6 : 2.3) * roomPx)
            continue;
        for (const double lines : {0.0, -1.0, 1.0, -1.7, 1.7}) {
            if (std::abs(lines) * name.sizePx.y > 1.1 * roomPx) // It would stand on a neighbour.
                break;
            name.anchor = {territory.heart, name.sizePx * Vec2(-0.5, lines - 0.5)};
            if (frame.space.claim(rectAt(*heart + name.anchor.offsetPx, name.sizePx), 2)) {
                frame.below.push_back({.stamps = {std::move(name)}});
                return true;
            }
        }
    }
    return false;
}

/// A capital's label names its faction too, unless the territory does.
QString capitalText(const QString& star, const Faction& faction, bool isFactionWritten)
{
    if (isFactionWritten)
        return star;
    const QString name = toQString(faction.name);
    return name.contains(star) ? name : Tr::tr("%1 · %2").arg(star, name);
}

} // namespace

std::vector<Overlay> borderOverlays(const MapScene& scene, const Camera& camera)
{
    const PoliticalMap* map = scene.parts().politics.get();
    const double strength = map ? map->visibilityFrom(camera).sheet : 0;
    if (!map || strength == 0)
        return {};
    const auto stride = std::size_t(std::clamp(borderStepPx / (map->sheet.cellLy * camera.pxPerLy()), 1.0, 64.0));
    std::vector<Overlay> overlays;
    for (const PoliticalMap::Territory& territory : map->territories) {
        const QRgb color = faded(paled(territory.color, 0.12), 0.85 * std::sqrt(strength));
        for (const std::vector<Vec3>& border : territory.borders) {
            if (border.size() < 4 * stride)
                continue;
            Overlay line{.mode = Overlay::Mode::LineStrip, .widthPx = 1.3};
            for (std::size_t index = 0; index < border.size(); index += stride)
                line.points.push_back({{border[index]}, color});
            line.points.push_back(line.points.front());
            overlays.push_back(std::move(line));
        }
    }
    return overlays;
}

void addFactions(OverlayFrame& frame, std::vector<Row>& named)
{
    const Galaxy& galaxy = frame.scene.galaxy();
    std::vector<std::pair<const Faction*, Row>> capitals;
    for (const Faction& faction : galaxy.chart().factions) {
        const std::optional<Row> star = faction.capital ? galaxy.rowOf(*faction.capital) : std::nullopt;
        const std::optional<ScreenPoint> point = star ? frame.camera.project(galaxy.position(*star)) : std::nullopt;
        if (star && point && frame.camera.isOnScreen(*point)) {
            capitals.emplace_back(&faction, *star);
            frame.space.reserve(rectAt(*point - capitalRadiusPx, Vec2(2 * capitalRadiusPx)));
        }
    }

    std::set<std::string_view> written;
    if (const PoliticalMap* map = frame.scene.parts().politics.get()) {
        const double strength = 2 * map->visibilityFrom(frame.camera).sheet;
        for (const PoliticalMap::Territory& territory : map->territories) {
            if (strength > 0.5 && addTerritoryName(frame, territory, strength))
                written.insert(territory.faction);
        }
    }

    // A crowd of capitals gets small marks and no names, which would hide the map.
    const bool isCrowd = capitals.size() > 24;
    const double radiusPx = capitalRadiusPx * (isCrowd ? 0.55 : 1);
    for (const auto& [faction, star] : capitals) {
        const QRgb color = paled(colorOf(*faction), 0.35);
        frame.below.push_back(starShape(galaxy.position(star), radiusPx, faded(mapColors::space, 0.7), 4));
        frame.below.push_back(starShape(galaxy.position(star), radiusPx, color, 1.6));
        if (isCrowd || std::ranges::count(named, star) > 0)
            continue;
        const QString text = capitalText(displayName(galaxy, star), *faction, written.contains(faction->name));
        Stamp label = frame.lettering.stamp(text, TextStyle::Strong, color);
        if (placeBeside(frame, label, star, capitalRadiusPx + 3, 0, 4)) {
            frame.below.back().stamps.push_back(std::move(label));
            named.push_back(star);
        }
    }
}

} // namespace starwright
