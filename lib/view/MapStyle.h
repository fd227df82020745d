#pragma once

#include "view/stars/Coloring.h"

#include <set>

namespace starwright {

/// A part of the map that can be turned off.
enum class Layer {
    Glow,
    Dust,
    Nebulae,
    Territories,
    Lanes,
    Grid,
    Labels,
    HeightLines,
    Pins,
    Marker,
    ScaleBar,
    Legend,
    Minimap,
};

struct LayerInfo {
    Layer layer;
    std::string id; ///< As written on the command line .
    QString label;
    QString help;
    bool isOnByDefault;
};

std::span<const LayerInfo> mapLayers();
std::set<Layer> defaultLayers();

/// How the designer likes the map drawn. None of it is part of the galaxy.
struct MapStyle {
    static constexpr double maxExposureStops = 4;

    std::set<Layer> layers = defaultLayers();
    double exposureStops = 0;          ///< Added to the automatic exposure. Each stop doubles the light.
    std::optional<Field> colorField{}; ///< None colours by temperature.
    Palette palette = Palette::Viridis;

    bool shows(Layer layer) const { return layers.contains(layer); }
    /// This style with one layer turned on or off.
    MapStyle with(Layer layer, bool isShown) const;
    /// It reads every star, unless they are coloured by temperature.
    Coloring coloringOf(const Galaxy& galaxy) const;

    bool operator==(const MapStyle&) const = default;
};

} // namespace starwright
