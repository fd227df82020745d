#include "view/overlays/LabelSpace.h"

#include <algorithm>

namespace starwright {

LabelSpace::LabelSpace(Vec2 sizePx)
    : m_screen(rectAt(ScreenPoint(0), sizePx))
{
}

bool LabelSpace::claim(const QRectF& rectPx, double gapPx)
{
    const QRectF padded = rectPx.adjusted(-gapPx, -gapPx, gapPx, gapPx);
    if (!m_screen.contains(rectPx)
        || std::ranges::any_of(m_taken, [&](const QRectF& taken) { return taken.intersects(padded); }))
        return false;
    reserve(rectPx);
    return true;
}

} // namespace starwright
