#pragma once

#include "systemview/Orrery.h"
#include "view/Camera.h"

#include <QRectF>

namespace starwright {

/// Where a camera sees each figure of an orrery. Drawing, naming and picking all go by it, so they agree.
class Staging {
public:
    struct Spot {
        ScreenPoint center{0};
        double radiusPx = 0;  ///< Never less than a dot's. Zero if it is behind the camera.
        double orbitPx = 0;   ///< About how large its orbit's semi-major axis looks.
        bool isShown = false; ///< It is on screen, and far enough from its parent to be told apart.

        /// Of the ring that marks it as selected or pointed at.
        double ringRadiusPx() const { return radiusPx * 1.04 + 4; }
        QRectF box() const { return {center.x - radiusPx, center.y - radiusPx, 2 * radiusPx, 2 * radiusPx}; }
    };

    /// The orrery must outlive this.
    Staging(const Orrery& orrery, const Camera& camera);

    const Orrery& orrery() const { return m_orrery; }
    const Camera& camera() const { return m_camera; }
    /// One for each figure.
    const std::vector<Spot>& spots() const { return m_spots; }

    /// The figure that is drawn under `point` or just beside it. A belt yields to any other body.
    std::optional<std::size_t> figureAt(ScreenPoint point) const;

private:
    Spot spotOf(std::size_t index) const;
    bool isOnBelt(ScreenPoint point, const Figure& belt) const;

    const Orrery& m_orrery;
    Camera m_camera;
    std::vector<Spot> m_spots;
};

} // namespace starwright
