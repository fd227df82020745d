#pragma once

#include "model/Galaxy.h"
#include "view/stars/Light.h"

namespace starwright {

/// The colours in which a number is drawn. Each can be read with any common kind of colour blindness.
enum class Palette { Viridis, Plasma, BlueOrange };

struct PaletteInfo {
    Palette palette;
    std::string id; ///< As written on the command line.
    QString label;
};

std::span<const PaletteInfo> palettes();

struct LegendEntry {
    QString text;
    QRgb color;
};

/// What gives the stars their colour, and the legend that explains it.
struct Coloring {
    QString title;
    std::vector<LegendEntry> legend;
    QList<std::uint8_t> shadeOfRow{}; ///< An index into `shades`; empty when stars have their own colour.
    std::vector<Light> shades{};      ///< A rare category's shade is brighter, so that it is not lost among the rest.

    /// A star that was added after the shades were chosen has its own colour.
    const Light& colorOf(Row row, StarLook look) const
    {
        return row < shadeOfRow.size() ? shades[shadeOfRow[row]] : look.color();
    }

    static Coloring byTemperature();
    /// Numbers are spread over `palette`, those in a text too. Other values are categories: see `colorByCategory`.
    static Coloring byField(const Galaxy& galaxy, Field field, Palette palette);
};

} // namespace starwright
