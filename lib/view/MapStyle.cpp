#include "view/MapStyle.h"

namespace starwright {

std::span<const LayerInfo> mapLayers()
{
    using enum Layer;
    static const std::vector<LayerInfo> layers{
        {Glow, "glow", Tr::tr("Glow"), Tr::tr("The soft light of crowded stars"), true},
        {Dust, "dust", Tr::tr("Dust lanes"), Tr::tr("Dark dust along the arms"), true},
        {Nebulae, "nebulae", Tr::tr("Nebulae"), Tr::tr("Red gas round the hottest stars"), true},
        {Territories, "territories", Tr::tr("Territories"), Tr::tr("The factions' borders, names and capitals"), true},
        {Layer::Lanes, "lanes", Tr::tr("Lanes"), Tr::tr("The lanes and wormholes between stars"), true},
        {Grid, "grid", Tr::tr("Grid"), Tr::tr("Quadrants and sectors, with their addresses"), true},
        {Labels, "labels", Tr::tr("Star names"), Tr::tr("The names of the brightest stars in view"), true},
        {HeightLines, "heights", Tr::tr("Height lines"), Tr::tr("A line from each named star to the plane"), false},
        {Pins, "pins", Tr::tr("Pins and locks"), Tr::tr("A mark on each pinned or locked star"), true},
        {Marker, "marker", Tr::tr("You are here"), Tr::tr("The marker, or an arrow toward it"), true},
        {ScaleBar, "scale", Tr::tr("Scale bar"), Tr::tr("A distance at the centre of the view"), true},
        {Legend, "legend", Tr::tr("Legend"), Tr::tr("What the colours and the grid's lines mean"), true},
        {Minimap, "minimap", Tr::tr("Minimap (zoomed in)"),
         Tr::tr("The whole galaxy from above, once you have zoomed in"), true},
    };
    return layers;
}

std::set<Layer> defaultLayers()
{
    std::set<Layer> layers;
    for (const LayerInfo& info : mapLayers()) {
        if (info.isOnByDefault)
            layers.insert(info.layer);
    }
    return layers;
}

MapStyle MapStyle::with(Layer layer, bool isShown) const
{
    MapStyle style = *this;
    if (isShown)
        style.layers.insert(layer);
    else
        style.layers.erase(layer);
    return style;
}

Coloring MapStyle::coloringOf(const Galaxy& galaxy) const
{
    return colorField ? Coloring::byField(galaxy, *colorField, palette) : Coloring::byTemperature();
}

} // namespace starwright
