#pragma once

#include "core/Vector.h"

#include <QRgb>

#include <array>
#include <cstdint>

namespace starwright {

/// Linear light, which adds up, and the optical depth of the dust in front of it. Laid out as an RGBA32F texel.
struct alignas(16) Light {
    float red = 0;
    float green = 0;
    float blue = 0;
    float dust = 0;

    static Light of(const Vec3& color) { return {float(color.r), float(color.g), float(color.b)}; }
    /// The light that the map shows as about this colour.
    static Light of(QRgb color);
    /// This light as a colour for a legend.
    QRgb toRgb() const;

    float mean() const { return (red + green + blue) / 3; }
    Light operator*(float factor) const { return {red * factor, green * factor, blue * factor, dust * factor}; }
    Light operator+(const Light& other) const
    {
        return {red + other.red, green + other.green, blue + other.blue, dust + other.dust};
    }
    Light& operator+=(const Light& other) { return *this = *this + other; }
};

/// A soft ball of glow or of dust.
struct Puff {
    Vec3 position;
    double radiusLy;
    Light light; ///< Its whole light, and the optical depth through its middle.
};

/// How a star looks, in two bytes.
struct StarLook {
    std::uint8_t temperature;
    std::uint8_t brightness;

    static StarLook of(double temperatureK, double magnitude);

    /// The light that it is drawn with, in suns. Real stars differ by a factor of a thousand million, which no screen
    /// can show, so the range is compressed to about a thousand.
    float flux() const { return fluxes[brightness]; }
    const Light& color() const { return colors[temperature]; }

    static const std::array<float, 256> fluxes;
    static const std::array<Light, 256> colors;
};

} // namespace starwright
