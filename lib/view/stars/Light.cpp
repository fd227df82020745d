#include "view/stars/Light.h"

#include "model/SpectralType.h"
#include "view/stars/Luminosity.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr double faintestMagnitude = 19;
constexpr double stepsPerMagnitude = 8;
/// Temperatures are kept on a square-root scale, which has its finest steps where colour changes fastest.
constexpr double stepsPerRootKelvin = 1.2;

std::uint8_t toByte(double steps)
{
    return std::uint8_t(std::clamp(steps, 0.0, 255.0));
}

template <class Entry>
auto tabulate(Entry entry)
{
    std::array<decltype(entry(0.0)), 256> table{};
    for (std::size_t step = 0; step < table.size(); ++step)
        table[step] = entry(double(step) + 0.5);
    return table;
}

} // namespace

Light Light::of(QRgb color)
{
    const Vec3 shown = Vec3(qRed(color), qGreen(color), qBlue(color)) / 255.0;
    return of(shown * shown);
}

QRgb Light::toRgb() const
{
    const auto shown = [](float linear) { return toByte(255 * std::sqrt(linear)); };
    return qRgb(shown(red), shown(green), shown(blue));
}

StarLook StarLook::of(double temperatureK, double magnitude)
{
    return {toByte(std::sqrt(temperatureK) * stepsPerRootKelvin),
            toByte((faintestMagnitude - magnitude) * stepsPerMagnitude)};
}

const std::array<float, 256> luminosities =
    tabulate([](double step) { return float(luminositySolar(faintestMagnitude - step / stepsPerMagnitude)); });

const std::array<float, 256> StarLook::fluxes = tabulate([](double step) {
    constexpr double faintestFlux = 0.045; // So that even a brown dwarf shows from close by.
    return float(faintestFlux + std::pow(luminositySolar(faintestMagnitude - step / stepsPerMagnitude), 0.41));
});

const std::array<Light, 256> StarLook::colors =
    tabulate([](double step) { return Light::of(starColor(std::pow(step / stepsPerRootKelvin, 2))); });

} // namespace starwright
