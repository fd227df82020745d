#pragma once

#include "view/Camera.h"
#include "view/MapScene.h"
#include "view/overlays/Overlay.h"

#include <QRect>

namespace starwright {

/// The pixels to draw: a tile of a picture that has `scale` pixels to each of the camera's.
struct Canvas {
    Camera camera;
    double scale;
    QRect tile;

    /// The whole of the camera's viewport.
    static Canvas whole(const Camera& camera, double scale);
    bool operator==(const Canvas&) const = default;
};

/// A rectangle of light, row by row from the top.
struct LightBuffer {
    int width = 0;
    int height = 0;
    std::vector<Light> texels;

    /// Keeps the memory, and leaves the contents undefined.
    void resize(int newWidth, int newHeight);
    Light* row(int y) { return texels.data() + std::ptrdiff_t{y} * width; }
};

/// The light of a scene before tone mapping.
///
/// It is added up on the processor's cores, at a few nanoseconds a star. Software OpenGL takes some 200 ns a point, and
/// this way there is one code path, with doubles where they are needed, whatever the graphics card.
struct LightPicture {
    LightBuffer stars; ///< One texel a pixel of the tile. Its `dust` is the green light from behind the dust.
    std::vector<LightBuffer> haze; ///< Glow and dust. The first is the result, and the rest is room to work in.
    QRectF tileInHaze;             ///< In texels.
    float saturation = 1;          ///< How much to strengthen its tints.
    std::vector<Overlay> borders;  ///< Of the territories, to be kept with the stars.
    std::optional<Canvas> paintedCanvas;
    std::size_t drawnStars = 0;
    bool hasEveryStar = true; ///< False if the budget left some out.

    /// Draws about `budget` stars, which carry the light of all. Throws if it is cancelled.
    void paint(const MapScene& scene, const Canvas& canvas, std::size_t budget, Progress& progress);
};

} // namespace starwright
