#include "generate/BodyDraws.h"

#include "model/SystemPhysics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace starwright {

double rounded(double value, int digits)
{
    static constexpr auto powers =
        std::to_array({1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                       1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22});
    const auto scaled = [](double number, int exponent) {
        const auto size = std::size_t(std::abs(exponent));
        const double power = size < powers.size() ? powers[size] : std::pow(10.0, size);
        return exponent >= 0 ? number * power : number / power;
    };
    if (!std::isnormal(value))
        return value;
    // 1233 / 4096 is the logarithm of 2, so the binary exponent gives the decimal one, or one too few.
    int decimals = digits - 1 - ((std::ilogb(value) * 1233) >> 12);
    if (std::abs(scaled(value, decimals)) >= powers[std::size_t(digits)])
        --decimals;
    return scaled(std::rint(scaled(value, decimals)), -decimals);
}

Orbit drawOrbit(Random& random, double axisAu, double maxEccentricity, double maxInclinationDeg)
{
    const auto angleDeg = [&random] { return double(random.below(360)); };
    return {.semiMajorAxisAu = axisAu,
            .eccentricity = int(skewed(random, 0, maxEccentricity) * 1000) / 1000.0,
            .inclinationDeg = int(skewed(random, 0, maxInclinationDeg) * 10) / 10.0,
            .ascendingNodeDeg = angleDeg(),
            .periapsisArgumentDeg = angleDeg(),
            .meanAnomalyDeg = angleDeg()};
}

Surface makeOf(std::optional<double> massSolar, std::optional<double> radiusKm)
{
    // The limits are in Earths: worlds wider than 2 keep a thick envelope, and those wider than 6 are mostly gas.
    if (radiusKm) {
        const double earths = *radiusKm / earthRadiusKm;
        return earths > 6 ? Surface::GasGiant : earths > 2 ? Surface::IceGiant : Surface::Rocky;
    }
    const double earths = massSolar.value_or(0) / earthMassSolar;
    return earths > 50 ? Surface::GasGiant : earths > 8 ? Surface::IceGiant : Surface::Rocky;
}

Surface solidSurface(const StarSystem& system, const Body& world)
{
    constexpr double moltenAboveK = 465;
    constexpr double frozenBelowK = 155;
    constexpr double thinAirEarths = 0.1;
    const double kelvin = temperatureK(system, world);
    return world.isHabitable                                   ? Surface::Ocean
           : kelvin > moltenAboveK                             ? Surface::Lava
           : kelvin < frozenBelowK                             ? Surface::Ice
           : world.massSolar / earthMassSolar >= thinAirEarths ? Surface::Desert
                                                               : Surface::Rocky;
}

double typicalRadiusKm(Surface surface, double massSolar)
{
    const double root = std::sqrt(std::sqrt(massSolar / earthMassSolar));
    if (surface == Surface::GasGiant) // Past three Jupiters, more gas only packs tighter.
        return earthRadiusKm * std::min(5.5 * std::sqrt(root), 13.0);
    return earthRadiusKm * (surface == Surface::IceGiant ? 1.95 * root : root);
}

} // namespace starwright
