#include "generate/Starlight.h"

#include "generate/BodyDraws.h"
#include "model/SpectralType.h"
#include "model/SystemPhysics.h"

#include <algorithm>
#include <cmath>

namespace starwright {

Starlight Starlight::of(const SystemSeed& seed)
{
    constexpr double whiteDwarfRadiusKm = 8'500;
    constexpr double brownDwarfRadiusKm = 60'000;

    // The fainter a star looks, the more of its heat is infrared.
    const double luminosity = starwright::luminositySolar(std::min(seed.magnitude, 6 + 0.58 * (seed.magnitude - 6)));
    const double mass = seed.massSolar;
    if (mass >= 0.55 && seed.magnitude >= 10)
        return {whiteDwarfRadiusKm, luminosity};

    // The Stefan-Boltzmann law, in suns. A star that is too bright for its mass has swollen and cooled.
    const bool isGiant = mass > 0.7 && luminosity > 3 * mass * mass * mass * mass;
    const double temperature = isGiant ? 0.78 : std::clamp(std::pow(mass, 0.42), 0.52, 7.0);
    const double radiusSolar = std::sqrt(luminosity) / (temperature * temperature);
    return {std::max(sunRadiusKm * radiusSolar, brownDwarfRadiusKm), luminosity};
}

Starlight Starlight::ofMainSequence(double massSolar)
{
    const double luminosity = massSolar < 0.43 ? 0.23 * std::pow(massSolar, 2.3)
                              : massSolar < 2  ? std::pow(massSolar, 4)
                              : massSolar < 55 ? 1.4 * std::pow(massSolar, 3.5)
                                               : 32'000 * massSolar;
    return {sunRadiusKm * std::pow(massSolar, massSolar < 1 ? 0.85 : 0.6), luminosity};
}

Body Starlight::star(double massSolar) const
{
    return {.kind = BodyKind::Star,
            .massSolar = massSolar,
            .radiusKm = rounded(radiusKm, 3),
            .luminositySolar = rounded(luminositySolar, 3)};
}

} // namespace starwright
