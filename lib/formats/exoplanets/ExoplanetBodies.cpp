#include "formats/exoplanets/ExoplanetBodies.h"

#include "generate/BodyDraws.h"
#include "generate/Starlight.h"
#include "model/NearestDwarf.h"
#include "model/SystemPhysics.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

constexpr double jupitersPerSun = 1047.566;
/// The catalogue's unit is the mean radius, where most of astronomy takes the equator's.
constexpr double jupiterRadiusKm = 69'911;

std::optional<double> starMass(const CatalogueEntry& star)
{
    return star.amount(u"mass"_s, 1e-4, 1e4);
}

std::optional<double> starTemperature(const CatalogueEntry& star)
{
    return star.amount(u"temperature"_s, 1, 1e8);
}

/// The inverse of `typicalRadiusKm`, but that a gas giant's radius says little of its mass.
double typicalMassSolar(Surface surface, double radiusKm)
{
    if (surface == Surface::GasGiant)
        return 1 / jupitersPerSun;
    return earthMassSolar * std::pow(radiusKm / typicalRadiusKm(surface, earthMassSolar), 4);
}

} // namespace

double estimate(double value)
{
    return rounded(std::clamp(value, 1e-18, 1e18), 4);
}

std::string spectralOf(const CatalogueEntry& star)
{
    if (const QString given = star.text(u"spectraltype"_s); !given.isEmpty())
        return given.toStdString();
    if (const std::optional<double> kelvin = starTemperature(star))
        return nearestDwarf(&SpectralType::temperatureK, *kelvin).text();
    const std::optional<double> mass = starMass(star);
    return mass ? nearestDwarf(&SpectralType::typicalMassSolar, *mass).text() : std::string();
}

SizedBody sizedStar(const CatalogueEntry& star)
{
    const std::optional<double> mass = starMass(star);
    const std::optional<double> radius = star.amount(u"radius"_s, 1e-6, 1e4);
    const std::optional<double> kelvin = starTemperature(star);
    const SpectralType type = SpectralType::parse(spectralOf(star));

    Body body{.kind = BodyKind::Star, .massSolar = mass.value_or(estimate(type.typicalMassSolar()))};
    const bool isDwarf = type.size == StarSize::Dwarf && type.starClass <= StarClass::M;
    const Starlight typical = isDwarf
                                  ? Starlight::ofMainSequence(body.massSolar)
                                  : Starlight::of({.massSolar = body.massSolar, .magnitude = type.typicalMagnitude()});
    body.radiusKm = radius ? rounded(*radius * sunRadiusKm, 6) : estimate(typical.radiusKm);
    const double warmth = kelvin.value_or(type.temperatureK()) / sunTemperatureK;
    body.luminositySolar = estimate(std::pow(body.radiusKm / sunRadiusKm * warmth * warmth, 2));
    return {body, !mass || !radius || !kelvin};
}

SizedBody sizedWorld(const CatalogueEntry& world)
{
    const bool isMoon = world.kind == CatalogueEntry::Kind::Satellite;
    std::optional<double> mass = world.amount(u"mass"_s, 1e-13, 1e3);
    std::optional<double> radius = world.amount(u"radius"_s, 1e-7, 1e2);
    const bool isEstimated = !mass || !radius;
    if (mass)
        mass = rounded(*mass / jupitersPerSun, 6);
    if (radius)
        radius = rounded(*radius * jupiterRadiusKm, 6);

    Body body{.kind = isMoon ? BodyKind::Moon : BodyKind::Planet, .surface = makeOf(mass, radius)};
    const double unknownMassSolar = (isMoon ? 0.01 : 1) * earthMassSolar;
    body.massSolar = mass.value_or(estimate(radius ? typicalMassSolar(body.surface, *radius) : unknownMassSolar));
    body.radiusKm = radius.value_or(estimate(typicalRadiusKm(body.surface, body.massSolar)));
    return {body, isEstimated};
}

void setClimate(StarSystem& system, const std::set<BodyId>& guessedOrbits)
{
    constexpr double seasEarths = 0.3;
    for (Body& body : system.bodies) {
        if (body.surface != Surface::Rocky)
            continue;
        const double earths = body.massSolar / earthMassSolar;
        const Zones zones = zonesAround(system, body.parent.value());
        const double axisAu = body.orbit.semiMajorAxisAu;
        body.isHabitable = !guessedOrbits.contains(body.id) && earths >= seasEarths && axisAu >= zones.habitableFromAu
                           && axisAu <= zones.habitableToAu;
        body.surface = solidSurface(system, body);
    }
}

} // namespace starwright
