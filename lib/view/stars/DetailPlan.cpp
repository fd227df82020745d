#include "view/stars/DetailPlan.h"

#include "view/Frustum.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr double minStarsPerCell = 4;

std::optional<CellPlan> inFrustum(const CloudCell& cell, const Camera& camera)
{
    const std::optional<BoxInView> box =
        boxInView(cell.corner + cell.halfSize(), cell.halfSize() + cell.errorLy, camera, maxStarRadiusPx);
    if (!box)
        return std::nullopt;
    return CellPlan{&cell, std::uint32_t(cell.stars.size()), box->topLeft, box->bottomRight, box->nearestDepth};
}

} // namespace

std::vector<CellPlan> planDetail(const StarCloud& cloud, const Camera& camera, std::size_t budget)
{
    std::vector<CellPlan> plans;
    std::vector<double> claims;
    std::size_t visibleStars = 0;
    for (const CloudCell& cell : cloud.cells()) {
        if (const std::optional<CellPlan> plan = inFrustum(cell, camera)) {
            const Vec2 seenPx =
                glm::max(glm::min(plan->bottomRight, camera.sizePx()) - glm::max(plan->topLeft, 0.0), 0.0);
            plans.push_back(*plan);
            claims.push_back(std::sqrt(seenPx.x * seenPx.y) + 1);
            visibleStars += plan->count;
        }
    }
    if (visibleStars <= budget)
        return plans;

    // What the cells that are drawn whole leave over goes to the others, in a few rounds.
    const auto countOf = [&](std::size_t index, double starsPerClaim) {
        return std::min(std::max(claims[index] * starsPerClaim, minStarsPerCell), double(plans[index].count));
    };
    double starsPerClaim = 0.1;
    for (int round = 0; round < 6; ++round) {
        double total = 0;
        for (std::size_t index = 0; index < plans.size(); ++index)
            total += countOf(index, starsPerClaim);
        starsPerClaim *= double(budget) / total;
    }
    for (std::size_t index = 0; index < plans.size(); ++index)
        plans[index].count = std::uint32_t(countOf(index, starsPerClaim));
    return plans;
}

CellProjector::CellProjector(const CellPlan& plan, const Galaxy& galaxy, const Camera& camera, double scale,
                             Vec2 cornerPx)
    : m_plan(plan)
    , m_galaxy(galaxy)
    , m_camera(camera)
    , m_pxPerLy(camera.pxPerLy() * scale)
    , m_centerPx(camera.sizePx() / 2.0 * scale - cornerPx)
    , m_reachPx((camera.sizePx() / 2.0 + maxStarRadiusPx) * scale)
    , m_slack(2 * plan.cell->errorLy * (m_pxPerLy + Vec2(m_reachPx) * camera.depthPerLy()))
    , m_isExact(plan.cell->errorLy * m_pxPerLy / plan.nearestDepth > 0.1)
{
    const CloudCell& cell = *plan.cell;
    m_gauges = {gauge(cell.corner - camera.target()) + Vec3(0, 0, 1), gauge({cell.stepLy.x, 0, 0}),
                gauge({0, cell.stepLy.y, 0}), gauge({0, 0, cell.stepLy.z})};
}

Vec3 CellProjector::gauge(const Vec3& offset) const
{
    return {m_camera.across(offset) * m_pxPerLy, glm::dot(offset, m_camera.forward()) * m_camera.depthPerLy()};
}

glm::vec3 CellProjector::exactly(Row row) const
{
    return gauge(m_galaxy.position(row) - m_camera.target()) + Vec3(0, 0, 1);
}

void PointBudget::record(std::size_t drawnStars, double milliseconds)
{
    // With tone mapping and overlays in software, this leaves a frame at about a sixtieth of a second.
    constexpr double targetMs = 7;
    // Below this the sample would be too grainy, and the stars are not what makes the frame slow.
    constexpr double leastStars = 250'000;
    const bool wasThinned = double(drawnStars) > 0.8 * m_stars;
    if (wasThinned || milliseconds > targetMs)
        m_stars = std::max(m_stars * std::clamp(std::pow(targetMs / milliseconds, 0.3), 0.7, 1.2), leastStars);
}

} // namespace starwright
