#pragma once

#include "view/Camera.h"

#include <QFont>
#include <QImage>
#include <QRectF>

#include <functional>
#include <span>

namespace starwright {

/// A place on the map: some pixels from where a point of the galaxy is drawn, or else from the top left corner.
struct Anchor {
    std::optional<Vec3> position{};
    Vec2 offsetPx{0};

    static Anchor onScreen(ScreenPoint point) { return {std::nullopt, point}; }
    /// None if it is behind the eye.
    std::optional<ScreenPoint> project(const Camera& camera) const;
};

struct OverlayPoint {
    Anchor anchor;
    QRgb color;
};

/// Plain text or a picture, facing the viewer, with its top left corner at the anchor.
struct Stamp {
    Anchor anchor;
    Vec2 sizePx;
    QRgb color = 0xffffffff;
    QString text{};
    QFont font{};
    QImage image{};
    std::optional<Row> star{}; ///< The star that it names.
};

/// Where an overlay answers to the mouse, ahead of the stars beneath it. Any handler may be empty.
struct HitRegion {
    using Handler = std::function<void(ScreenPoint cursor)>;

    Anchor center;
    double radiusPx;
    bool isSquare = false;
    QString toolTip{};
    Handler hover{};
    Handler press{};
    Handler move{}; ///< While pressed, wherever the cursor goes.
    Handler release{};
};

/// Everything that is drawn over the stars is one of these: the grid, rings, labels, the legend and the minimap.
/// It only declares what to draw, so OpenGL and the vector chart draw the same thing, and tests need no window.
struct Overlay {
    enum class Mode { Lines, LineStrip, Triangles };
    enum class Shader { Solid, Dashed };

    Mode mode = Mode::Lines;
    Shader shader = Shader::Solid;
    double widthPx = 1;
    std::vector<OverlayPoint> points{};
    std::vector<std::uint32_t> indices{}; ///< Into `points`; empty to take them in order.
    std::vector<Stamp> stamps{};
    std::optional<HitRegion> hit{};

    static Overlay ring(const Anchor& center, double radiusPx, QRgb color, double widthPx);
    static Overlay plate(const QRectF& rectPx, QRgb color);
};

/// The topmost region under `cursor`; null if there is none.
const HitRegion* hitAt(std::span<const Overlay> overlays, const Camera& camera, ScreenPoint cursor);

/// The star whose name is under `cursor`, if any.
std::optional<Row> starNamedAt(std::span<const Overlay> overlays, const Camera& camera, ScreenPoint cursor);

struct ScreenVertex {
    ScreenPoint point;
    QRgb color;
};

/// An overlay's lines or triangles on screen, as pairs or triples of vertices. Lines are cut to the viewport.
std::vector<ScreenVertex> projectOverlay(const Overlay& overlay, const Camera& camera);

inline QRectF rectAt(ScreenPoint topLeft, Vec2 sizePx)
{
    return {topLeft.x, topLeft.y, sizePx.x, sizePx.y};
}

/// `color` with its opacity multiplied by `share`, which is held between 0 and 1.
QRgb faded(QRgb color, double share);

} // namespace starwright
