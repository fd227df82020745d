#include "generate/Starlight.h"

#include "generate/BodyDraws.h"
#include "model/SpectralType.h"
#include "model/SystemPhysics.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace starwright {
namespace {

/// The temperature, in suns, of the main-sequence type from M9 to O3 that has this mass.
double dwarfTemperature(double massSolar)
{
    struct Dwarf {
        double massSolar;
        double temperatureK;
    };
    static const std::vector<Dwarf> dwarfs = [] {
        std::vector<Dwarf> lightestFirst;
        for (int place = 69; place >= 3; --place) {
            const SpectralType type{StarClass(place / 10), double(place % 10)};
            lightestFirst.push_back({type.typicalMassSolar(), type.temperatureK()});
        }
        return lightestFirst;
    }();
    const auto after = std::ranges::upper_bound(dwarfs.begin() + 1, dwarfs.end() - 1, massSolar, {}, &Dwarf::massSolar);
    const Dwarf& before = *(after - 1);
    const double share = std::clamp((massSolar - before.massSolar) / (after->massSolar - before.massSolar), 0.0, 1.0);
    return std::lerp(before.temperatureK, after->temperatureK, share) / sunTemperatureK;
}

/// The Stefan-Boltzmann law, from values in suns.
double radiusKmOf(double luminosity, double temperature)
{
    return sunRadiusKm * std::sqrt(luminosity) / (temperature * temperature);
}

} // namespace

Starlight Starlight::of(const SystemSeed& seed)
{
    constexpr double whiteDwarfRadiusKm = 8'500;
    constexpr double brownDwarfRadiusKm = 60'000;

    // The fainter a star looks, the more of its heat is infrared.
    const double luminosity = starwright::luminositySolar(std::min(seed.magnitude, 6 + 0.58 * (seed.magnitude - 6)));
    const double mass = seed.massSolar;
    if (mass >= 0.55 && seed.magnitude >= 10)
        return {whiteDwarfRadiusKm, luminosity};

    // A star that is too bright for its mass has swollen and cooled.
    const bool isGiant = mass > 0.7 && luminosity > 3 * mass * mass * mass * mass;
    const double temperature = isGiant ? 0.78 : dwarfTemperature(mass);
    return {std::max(radiusKmOf(luminosity, temperature), brownDwarfRadiusKm), luminosity};
}

Starlight Starlight::ofMainSequence(double massSolar)
{
    const double luminosity = massSolar < 0.43 ? 0.23 * std::pow(massSolar, 2.3)
                              : massSolar < 2  ? std::pow(massSolar, 4)
                              : massSolar < 55 ? 1.4 * std::pow(massSolar, 3.5)
                                               : 32'000 * massSolar;
    return {radiusKmOf(luminosity, dwarfTemperature(massSolar)), luminosity};
}

Body Starlight::star(double massSolar) const
{
    return {.kind = BodyKind::Star,
            .massSolar = massSolar,
            .radiusKm = rounded(radiusKm, 3),
            .luminositySolar = rounded(luminositySolar, 3)};
}

} // namespace starwright
