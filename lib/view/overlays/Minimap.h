#pragma once

#include "view/overlays/OverlayFrame.h"

namespace starwright {

/// The grid from above, at the bottom right, with a mark where the camera looks. It shows once the view is much
/// smaller than the grid, and a click or a drag on it moves the view.
class Minimap {
public:
    void add(OverlayFrame& frame, const std::function<void(Vec2 placeLy)>& moveTo);

private:
    // The picture is kept until the stars are packed anew or the grid changes.
    StarField m_field;
    Grid m_grid;
    QImage m_picture;
};

} // namespace starwright
