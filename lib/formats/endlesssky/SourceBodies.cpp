#include "formats/endlesssky/SourceBodies.h"

#include "core/Text.h"
#include "formats/ByteOrderMark.h"
#include "formats/endlesssky/Looks.h"
#include "formats/endlesssky/NameBook.h"
#include "generate/BodyDraws.h"
#include "model/SpectralType.h"
#include "model/StoredSystem.h"
#include "model/SystemPhysics.h"

#include <algorithm>
#include <cmath>

namespace starwright::endlesssky {
namespace {

constexpr Orbit portOrbit{.semiMajorAxisAu = 0.0006, .periodDays = 3};

std::string_view valueOf(const DataNode& object, std::string_view key)
{
    const DataNode* line = object.child(key);
    return line == nullptr ? std::string_view() : line->value();
}

/// To six decimals and within what an orbit can hold. Zero if there is none.
double numberOf(const DataNode& object, std::string_view key)
{
    return std::round(std::clamp(parseNumber(valueOf(object, key)).value_or(0), -1e9, 1e9) * 1e6) / 1e6;
}

bool isStar(const DataNode* object)
{
    return valueOf(*object, "sprite").starts_with("star/");
}

/// The game knows only a star's picture, so the rest is what is typical of its type.
void makeStar(Body& body, std::string_view spectral)
{
    const SpectralType type = SpectralType::parse(spectral);
    body.kind = BodyKind::Star;
    body.massSolar = rounded(type.typicalMassSolar(), 4);
    body.luminositySolar = rounded(luminositySolar(type.typicalMagnitude()), 4);
    body.radiusKm =
        rounded(sunRadiusKm * std::sqrt(body.luminositySolar) * std::pow(sunTemperatureK / type.temperatureK(), 2), 4);
}

void makeWorld(Body& body, std::string_view sprite, bool isRoundStar)
{
    body.kind = isRoundStar ? BodyKind::Planet : BodyKind::Moon;
    body.surface = surfaceOfSprite(sprite);
    body.isHabitable = body.surface == Surface::Ocean;
    const double earths = body.surface == Surface::GasGiant ? 200 : body.surface == Surface::IceGiant ? 15 : 1;
    body.massSolar = rounded(earthMassSolar * earths * (isRoundStar ? 1 : 0.01), 4);
    body.radiusKm = rounded(typicalRadiusKm(body.surface, body.massSolar), 4);
}

void makeStation(Body& body, const SourcePlanet& planet)
{
    body.kind = BodyKind::Station;
    if (const DataNode* government = planet.line("government"))
        body.station.owner = government->value();
    for (const std::string_view service : {"outfitter", "shipyard"}) {
        if (planet.line(service) != nullptr)
            body.station.services.emplace_back(service);
    }
}

void addObject(SourceBodies& bodies, const SourceMap& map, const DataNode& object, BodyId parent);

void addSatellites(SourceBodies& bodies, const SourceMap& map, const DataNode& object, BodyId parent)
{
    for (const DataNode& child : object.children) {
        if (child.key() == "object")
            addObject(bodies, map, child, parent);
    }
}

void addObject(SourceBodies& bodies, const SourceMap& map, const DataNode& object, BodyId parent)
{
    std::vector<Body>& all = bodies.system.bodies;
    // One too many is enough for the system to be refused.
    if (all.size() > StarSystem::maxBodies)
        return;
    std::string_view name = withoutApartMark(object.value());
    // A stored system's names come back without a leading byte order mark, which would look like a renaming.
    while (name.starts_with(byteOrderMark))
        name.remove_prefix(byteOrderMark.size());
    const std::string_view sprite = valueOf(object, "sprite");
    const bool isRoundStar = isStellar(all[std::size_t(parent)]);
    const bool isPiece = !name.empty() && std::ranges::count(all, name, &Body::name) > 0;
    const SourcePlanet* planet = name.empty() || isPiece ? nullptr : map.findPlanet(object.value());
    const bool hasPort = planet != nullptr && planet->isPort();

    Body body{.id = BodyId(all.size()),
              .parent = parent,
              .name = name.empty() ? std::string(starNameMark) + ' ' + std::to_string(all.size()) : std::string(name),
              .orbit = {.semiMajorAxisAu = axisAuOf(numberOf(object, "distance"), isRoundStar),
                        .meanAnomalyDeg = numberOf(object, "offset"),
                        .periodDays = std::abs(numberOf(object, "period"))}};
    if (isStar(&object))
        makeStar(body, spectralOfSprite(sprite));
    else if (isPiece)
        body.kind = BodyKind::Belt;
    else if (hasPort && sprite.find("station") != std::string_view::npos)
        makeStation(body, *planet);
    else
        makeWorld(body, sprite, isRoundStar);
    all.push_back(body);
    bodies.origins.push_back({&object});

    if (hasPort && body.kind != BodyKind::Station) {
        Body port{.id = BodyId(all.size()), .parent = body.id, .name = body.name + " Spaceport", .orbit = portOrbit};
        makeStation(port, *planet);
        all.push_back(port);
        bodies.origins.push_back({&object, true});
    }
    addSatellites(bodies, map, object, body.id);
}

} // namespace

SourceBodies::SourceBodies(const SourceMap& map, const SourceSystem& source)
{
    const std::vector<const DataNode*>& objects = source.objects.inForce;
    const auto found =
        std::ranges::find_if(objects, [](const DataNode* object) { return isStar(object) && object->value().empty(); });
    const DataNode* primary = found == objects.end() ? nullptr : *found;
    if (primary != nullptr)
        spectral = spectralOfSprite(valueOf(*primary, "sprite"));
    makeStar(system.bodies.emplace_back(Body{.id = primaryStar, .name = std::string(starNameMark)}), spectral);
    origins.push_back({primary});
    for (const DataNode* object : objects) {
        if (object == primary)
            addSatellites(*this, map, *object, primaryStar);
        else
            addObject(*this, map, *object, primaryStar);
    }
}

} // namespace starwright::endlesssky
