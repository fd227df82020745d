#pragma once

#include "render/LightPicture.h"
#include "view/overlays/Overlay.h"
#include "view/stars/DetailPlan.h"

namespace starwright {

/// Draws the map with OpenGL, for the editor, the command line and the benchmarks alike.
/// The context that was current when it was made must be current whenever it is used or destroyed.
///
/// The stars' picture is kept from one frame to the next, so hovering and other overlays never redraw the stars.
class MapRenderer {
public:
    static Result<std::unique_ptr<MapRenderer>> create();
    ~MapRenderer();

    /// Replaces the kept picture, with as many stars as a frame has time for. Returns whether that was all of them.
    bool paintStarsQuickly(const MapScene& scene, const Canvas& canvas);
    /// Replaces the kept picture with light that has been added up elsewhere.
    void setStars(const LightPicture& light);

    /// Draws the kept picture, stretched to the canvas if need be, and `overlays` over it.
    void drawFrame(unsigned framebuffer, const Canvas& canvas, std::span<const Overlay> overlays);

private:
    MapRenderer();

    struct Passes;
    std::unique_ptr<Passes> m_passes;
    LightPicture m_light;
    PointBudget m_budget;
};

} // namespace starwright
