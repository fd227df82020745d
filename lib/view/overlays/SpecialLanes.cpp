#include "view/overlays/SpecialLanes.h"

#include "view/lanes/SeenLanes.h"
#include "view/overlays/MapColors.h"
#include "view/overlays/StarLabels.h"

namespace starwright {

void addSpecialLanes(OverlayFrame& frame)
{
    constexpr std::size_t mostOfAKind = 200;
    constexpr QRgb drawnLaneColor = 0xff8fd0e0;
    const double crowding = crowdingOf(frame);
    const std::vector<SeenLane> lanes =
        crowding > 0 ? SeenLanes::fewSpecial(frame.scene, frame.camera, mostOfAKind) : std::vector<SeenLane>();
    if (lanes.empty())
        return;
    Overlay edges{.widthPx = 4};
    Overlay solid{.widthPx = 1.6};
    Overlay dashed{.shader = Overlay::Shader::Dashed, .widthPx = 1.6};
    for (const LaneLine& line : linesOf(lanes)) {
        const double strength = crowding * line.strength;
        for (const glm::vec2 end : {line.fromPx, line.toPx}) {
            const Anchor anchor = Anchor::onScreen(end);
            edges.points.push_back({anchor, faded(mapColors::space, 0.6 * strength)});
            (line.isDashed ? dashed : solid)
                .points.push_back({anchor, faded(line.isWormhole ? wormholeColor : drawnLaneColor, strength)});
        }
    }
    frame.below.insert(frame.below.end(), {std::move(edges), std::move(solid), std::move(dashed)});
}

} // namespace starwright
