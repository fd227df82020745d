#include "view/overlays/ScaleBar.h"

#include "core/Digits.h"
#include "model/ShownUnit.h"
#include "view/overlays/MapColors.h"
#include "view/wording/Wording.h"

#include <cmath>

namespace starwright {

void addScaleBar(OverlayFrame& frame)
{
    const double longest = 150 / frame.camera.pxPerLy() / lyPerShownUnit();
    const double lengthLy = roundNumberUpTo(longest) * lyPerShownUnit();
    const double lengthPx = std::round(lengthLy * frame.camera.pxPerLy());

    const ScreenPoint start(edgeMarginPx + 2.5, frame.camera.sizePx().y - edgeMarginPx - 0.5);
    Stamp text = frame.lettering.stamp(displayDistance(lengthLy), TextStyle::Small, mapColors::text);
    text.anchor = Anchor::onScreen(start + Vec2(3.5, -text.sizePx.y - 1.5));
    if (!frame.space.claim(
            rectAt(text.anchor.offsetPx - Vec2(4, 0), {std::max(lengthPx, text.sizePx.x) + 4, text.sizePx.y + 4}), 0))
        return;
    Overlay bar{.mode = Overlay::Mode::LineStrip, .stamps = {std::move(text)}};
    for (const Vec2& point : {Vec2(0, -5), Vec2(0, 0), Vec2(lengthPx, 0), Vec2(lengthPx, -5)})
        bar.points.push_back({Anchor::onScreen(start + point), mapColors::quietText});
    frame.above.push_back(std::move(bar));
}

} // namespace starwright
