#pragma once

#include "view/Camera.h"
#include "view/stars/StarCloud.h"

#include <cmath>

namespace starwright {

/// How far outside the viewport a star can be and still shine into it.
inline constexpr double maxStarRadiusPx = 150;

/// One cell that may be in view, and how many of its stars to draw.
struct CellPlan {
    const CloudCell* cell;
    std::uint32_t count;
    ScreenPoint topLeft; ///< Of a box round its stars.
    ScreenPoint bottomRight;
    double nearestDepth;

    bool isWhole() const { return count == cell->stars.size(); }
};

/// The cells of `cloud` inside the camera's frustum, with about `budget` stars among them. Cells whose stars crowd
/// into few pixels give up the most.
std::vector<CellPlan> planDetail(const StarCloud& cloud, const Camera& camera, std::size_t budget);

/// A star's place in a picture.
struct ProjectedStar {
    float x;
    float y;
    float nearness; ///< One over its depth.
};

/// Projects the stars of one cell into a picture with `scale` pixels to each of the camera's, whose top left corner is
/// at `cornerPx` in those pixels.
class CellProjector {
public:
    CellProjector(const CellPlan& plan, const Galaxy& galaxy, const Camera& camera, double scale = 1,
                  Vec2 cornerPx = Vec2(0));

    /// Calls `visit(index, projected)` for each planned star that is in front of the eye. It may leave out those that
    /// are too far outside the viewport to shine into it.
    template <class Visit>
    void forEach(Visit visit) const
    {
        const std::span<const CloudStar> stars = m_plan.cell->stars.first(m_plan.count);
        const auto [start, alongX, alongY, alongZ] = m_gauges;
        const glm::vec2 center = m_centerPx;
        for (std::uint32_t index = 0; index < stars.size(); ++index) {
            const CloudStar& star = stars[index];
            glm::vec3 seen =
                start + alongX * float(star.steps[0]) + alongY * float(star.steps[1]) + alongZ * float(star.steps[2]);
            if (m_isExact) {
                // Most of so near a cell is out of sight, and each exact position is a wait for memory.
                if (std::abs(seen.x) > m_reachPx.x * seen.z + m_slack.x
                    || std::abs(seen.y) > m_reachPx.y * seen.z + m_slack.y)
                    continue;
                seen = exactly(star.row);
            }
            if (seen.z >= float(Camera::minDepth)) {
                const float nearness = 1 / seen.z;
                visit(index, ProjectedStar{center.x + seen.x * nearness, center.y + seen.y * nearness, nearness});
            }
        }
    }

private:
    /// Pixels right and down from the centre, before the division by depth, and the depth that an offset adds.
    Vec3 gauge(const Vec3& offset) const;
    glm::vec3 exactly(Row row) const;

    const CellPlan& m_plan;
    const Galaxy& m_galaxy;
    const Camera& m_camera;
    double m_pxPerLy;
    glm::vec2 m_centerPx;
    std::array<glm::vec3, 4> m_gauges{};
    glm::vec2 m_reachPx; ///< From the viewport's centre, of the stars that can shine into it.
    glm::vec2 m_slack; ///< How far the cloud's rounding can put such a star beyond that, before the division by depth.
    bool m_isExact;    ///< So near that the cloud's rounding would show: positions come from the galaxy's doubles.
};

/// How many stars a moving frame can afford, learned from how long the last frames took.
class PointBudget {
public:
    std::size_t stars() const { return std::size_t(m_stars); }
    /// Takes note that adding up the light of `drawnStars` took `milliseconds`.
    void record(std::size_t drawnStars, double milliseconds);

private:
    double m_stars = 500'000;
};

} // namespace starwright
