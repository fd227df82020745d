#pragma once

#include "render/LightPicture.h"
#include "view/lanes/SeenLanes.h"

namespace starwright {

/// Draws lanes as faint lines of light. Where they overlap the stronger one holds, so no tangle outshines the stars.
class LanePainter {
public:
    LanePainter(const MapScene& scene, const Canvas& canvas, std::size_t budget);

    bool hasEveryLane() const { return m_hasEveryLane; }
    /// Draws into the rows from `top` up to `bottom`, before the stars. Different rows may be painted at the same time.
    void paintRows(LightBuffer& buffer, int top, int bottom) const;

private:
    std::vector<LaneLine> m_lines; ///< In the pixels of the tile.
    float m_scale;
    bool m_hasEveryLane;
};

} // namespace starwright
