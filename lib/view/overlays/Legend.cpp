#include "view/overlays/Legend.h"

#include "view/lanes/SeenLanes.h"
#include "view/overlays/MapColors.h"
#include "view/wording/Wording.h"

#include <cmath>

namespace starwright {

void addLegend(OverlayFrame& frame)
{
    constexpr double linePx = 16;
    constexpr double indentPx = 18;
    Overlay texts;
    std::vector<Overlay> keys;
    ScreenPoint next(edgeMarginPx + 6, edgeMarginPx + 4);
    double widthPx = 0;
    const auto addLine = [&](const QString& text, double indent, QRgb color) {
        Stamp stamp = frame.lettering.stamp(text, TextStyle::Small, color);
        stamp.anchor = Anchor::onScreen(next + Vec2(indent, (linePx - stamp.sizePx.y) / 2));
        stamp.anchor.offsetPx.y = std::floor(stamp.anchor.offsetPx.y);
        widthPx = std::max(widthPx, indent + stamp.sizePx.x);
        next.y += stamp.sizePx.y;
        const ScreenPoint keyCenter(next.x + 8, stamp.anchor.offsetPx.y + stamp.sizePx.y / 2);
        texts.stamps.push_back(std::move(stamp));
        return keyCenter;
    };

    const Coloring& coloring = frame.scene.coloring();
    addLine(coloring.title, 0, mapColors::text);
    for (const LegendEntry& entry : coloring.legend) {
        const ScreenPoint center = glm::floor(addLine(entry.text, indentPx, mapColors::quietText));
        keys.push_back(Overlay::plate(rectAt(center - 4.0, Vec2(8)), entry.color));
    }

    const auto addLineKey = [&](const QString& text, QRgb color, Overlay::Shader shader) {
        const ScreenPoint center = addLine(text, indentPx, mapColors::quietText);
        keys.push_back({.shader = shader,
                        .points = {{Anchor::onScreen(center - Vec2(6, 0)), color},
                                   {Anchor::onScreen(center + Vec2(6, 0)), color}}});
    };
    if (frame.scene.style().shows(Layer::Lanes) && frame.scene.parts().lanes) {
        next.y += 4;
        addLineKey(Tr::tr("Lane"), laneColor, Overlay::Shader::Solid);
        addLineKey(Tr::tr("Wormhole"), wormholeColor, Overlay::Shader::Dashed);
    }
    if (frame.scene.style().shows(Layer::Grid)) {
        const Grid& grid = frame.scene.galaxy().grid();
        next.y += 4;
        addLineKey(Tr::tr("Quadrant · %1").arg(displayDistance(grid.sizeLy / grid.quadrantsPerSide)), mapColors::grid,
                   Overlay::Shader::Solid);
        if (grid.sectorsPerSide > 1)
            addLineKey(Tr::tr("Sector · %1").arg(displayDistance(grid.cellSizeLy())), mapColors::grid,
                       Overlay::Shader::Dashed);
    }

    const QRectF rect(edgeMarginPx, edgeMarginPx, widthPx + 12, next.y + 3 - edgeMarginPx);
    if (!frame.space.claim(rect, 0))
        return;
    frame.above.push_back(Overlay::plate(rect, mapColors::plate));
    frame.above.push_back(std::move(texts));
    frame.above.insert(frame.above.end(), keys.begin(), keys.end());
}

} // namespace starwright
