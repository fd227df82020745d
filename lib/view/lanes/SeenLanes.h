#pragma once

#include "view/Camera.h"
#include "view/lanes/LaneCloud.h"

#include <QRgb>

namespace starwright {

class MapScene;

/// For charts and the legend. On the map itself lanes are light, which comes out much the same.
inline constexpr QRgb laneColor = 0xb05f93a3;
inline constexpr QRgb wormholeColor = 0xffc79bff;

/// A lane on screen, cut to the viewport. A one-way lane leads from `from` to `to`.
struct SeenLane {
    Row from;
    Row to;
    glm::vec2 fromPx;
    glm::vec2 toPx;
    float strength; ///< From 0 to 1.
    bool isOneWay;
    bool isWormhole;
};

/// The lanes that a camera shows.
///
/// As long as they leave room for the stars, that is all of them. Where they would crowd, those fade out that are only
/// a few pixels long or lie far in front of the camera's target or behind it, and the rest grow fainter.
struct SeenLanes {
    std::vector<SeenLane> lanes;
    bool isComplete = true; ///< False if a larger budget would show more.

    /// Takes about as long to find and draw as `budget` stars do. The faintest are the first to be left out.
    static SeenLanes of(const MapScene& scene, const Camera& camera, std::size_t budget = SIZE_MAX);
    /// The wormholes in view, and the lanes that were drawn by hand; but neither kind if the galaxy has over `limit`.
    static std::vector<SeenLane> fewSpecial(const MapScene& scene, const Camera& camera, std::size_t limit);
};

/// One straight piece of a lane's picture.
struct LaneLine {
    glm::vec2 fromPx;
    glm::vec2 toPx;
    float strength;
    bool isWormhole;
    bool isDashed;
};

/// A line for each lane, with an arrowhead if it is one-way. A wormhole is dashed, and has a diamond at each mouth.
std::vector<LaneLine> linesOf(std::span<const SeenLane> lanes);

} // namespace starwright
