#pragma once

#include "view/overlays/Overlay.h"

namespace starwright {

/// The parts of the screen that texts have taken, so that no two overlap.
class LabelSpace {
public:
    explicit LabelSpace(Vec2 sizePx);

    void reserve(const QRectF& rectPx) { m_taken.push_back(rectPx); }
    /// Takes `rectPx` if it is on screen and at least `gapPx` from all that is taken.
    bool claim(const QRectF& rectPx, double gapPx);

private:
    QRectF m_screen;
    std::vector<QRectF> m_taken;
};

} // namespace starwright
