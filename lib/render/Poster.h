#pragma once

#include "render/Offscreen.h"

namespace starwright {

/// A picture of the map, to be written to a file.
struct Poster {
    static constexpr int maxSidePx = 16'384;

    MapScene scene;
    Viewpoint viewpoint;
    QSize sizePx;

    /// `sizePx` if a poster can be of that size.
    static Result<QSize> checkSize(QSize sizePx);

    /// The camera for a picture of this size. Its viewport is that of a large screen at most, and the picture has
    /// several pixels to each of its own, so labels and lines keep their proportion in a large poster.
    Camera camera() const;
};

/// Draws every star and the overlays, in tiles, so that the size is not limited by the graphics driver.
Result<QImage> drawPoster(const Poster& poster, OffscreenSurface& surface, Progress& progress);

/// Whether `path` names a vector chart, for which no OpenGL is needed. Fails for a type of file that we do not write.
Result<bool> isChartPath(const QString& path);

/// Writes a PNG or a JPEG, or a vector chart as SVG or PDF, by the extension of `path`: the whole file or nothing.
Result<Done> writePoster(const Poster& poster, const QString& path, OffscreenSurface& surface, Progress& progress);

/// Compresses a picture of stars as `type`, "png" or "jpg". Throws if it cannot.
void writeImage(const QImage& image, const QString& type, QIODevice& out);

} // namespace starwright
