#include "view/lanes/SeenLanes.h"

#include "view/Frustum.h"
#include "view/MapScene.h"
#include "view/lanes/LaneField.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// Up to this many lanes in view, covering up to this share of it, all are drawn in full.
constexpr double roomyCount = 12'000;
constexpr double roomyCover = 0.25;
/// In a crowd, a lane of this length has vanished, and one of twice the length has not begun to fade.
constexpr double vanishingPx = 5;
constexpr double faintest = 0.04;
constexpr double dimmedShare = 0.3;
/// Even a still picture takes no longer than this many stars.
constexpr double largestBudget = 12e6;

struct CellInView {
    const LaneCell* cell;
    bool mayBeStale;
    double count = 0; ///< An estimate of its lanes on screen.
    double typicalPx = 0;
    double longestPx = 0;
    double offFocusLy = 0; ///< At its nearest.
    double presence = 1;

    double coverPx() const { return count * typicalPx; }
    /// In stars that could be drawn in the same time.
    double cost() const { return 3 * double(cell->lanes.size()) + coverPx() / 2; }
};

/// How the lanes of one rank give way in one view.
struct Fading {
    double crowding = 0; ///< From 0 to 1.
    double strength = 1;
    double spanLy = 0;

    double presence(double lengthPx, double offFocusLy, double longestLy) const
    {
        if (crowding == 0)
            return 1;
        const double off = offFocusLy / std::max(0.6 * spanLy, 1.5 * longestLy);
        return std::clamp(lengthPx / (vanishingPx * crowding) - 1, 0.0, 1.0)
               * (1 - crowding * std::min(off * off, 1.0));
    }
};

void addCellsInView(std::vector<CellInView>& seen, const LaneCloud& cloud, bool mayBeStale, const Camera& camera)
{
    for (const LaneCell& cell : cloud.cells()) {
        const std::optional<BoxInView> box = boxInView(cell.center, cell.halfSize, camera, 0);
        if (!box)
            continue;
        const double pxPerLy = camera.pxPerLy() / std::max(camera.depth(cell.center), 0.3);
        const auto reachLy = [&](const Vec3& axis) { return glm::dot(cell.halfSize, glm::abs(axis)); };
        const Vec2 wholePx = Vec2(reachLy(camera.right()), reachLy(camera.up())) * (2 * pxPerLy);
        const Vec2 shares = glm::min((box->bottomRight - box->topLeft + 1.0) / (wholePx + 1.0), 1.0);
        const double aheadLy = glm::dot(cell.center - camera.target(), camera.forward());
        seen.push_back({.cell = &cell,
                        .mayBeStale = mayBeStale,
                        .count = double(cell.lanes.size()) * shares.x * shares.y,
                        .typicalPx = std::min(0.6 * cell.longestLy * pxPerLy, camera.sizePx().y),
                        .longestPx = cell.longestLy * camera.pxPerLy() / box->nearestDepth,
                        .offFocusLy = std::max(std::abs(aheadLy) - reachLy(camera.forward()), 0.0)});
    }
}

/// It sets the presence of that rank's cells too. It ignores the budget, so nothing flickers when the camera rests.
Fading fade(std::span<CellInView> cells, LaneRank rank, const Camera& camera)
{
    const double roomPx = roomyCover * camera.sizePx().x * camera.sizePx().y;
    double count = 0;
    double coverPx = 0;
    for (const CellInView& seen : cells) {
        if (seen.cell->rank == rank) {
            count += seen.count;
            coverPx += seen.coverPx();
        }
    }
    const double load = std::max({count / roomyCount, coverPx / roomPx, 1.0});
    Fading fading{.crowding = std::min(std::log2(load) / 1.5, 1.0), .spanLy = camera.viewpoint().spanLy};
    double leftPx = 0;
    for (CellInView& seen : cells) {
        if (seen.cell->rank == rank) {
            seen.presence = fading.presence(seen.longestPx, seen.offFocusLy, seen.cell->longestLy);
            leftPx += seen.coverPx() * fading.presence(seen.typicalPx, seen.offFocusLy, seen.cell->longestLy);
        }
    }
    fading.strength = std::clamp(std::sqrt(roomPx / (leftPx + 1)), 0.3, 1 - 0.5 * fading.crowding);
    return fading;
}

void addLanes(std::vector<SeenLane>& lanes, const CellInView& seen, const Fading& fading, const MapScene& scene,
              const Camera& camera)
{
    const Galaxy& galaxy = scene.galaxy();
    for (const CloudLane lane : seen.cell->lanes) {
        if (seen.mayBeStale && scene.parts().lanes->isStale(lane))
            continue;
        const Row from = lane.isBackward ? lane.second : lane.first;
        const Row to = lane.isBackward ? lane.first : lane.second;
        const Vec3 fromLy = galaxy.position(from);
        const Vec3 toLy = galaxy.position(to);
        const Vec3 start = homogeneous(fromLy, camera);
        const Vec3 end = homogeneous(toLy, camera);
        const std::optional<std::array<double, 2>> shares = lineInView(start, end, camera);
        if (!shares)
            continue;
        const auto pointAt = [&](double share) {
            const Vec3 point = start + (end - start) * share;
            return glm::vec2(Vec2(point) / point.z);
        };
        const double lengthPx = glm::distance(fromLy, toLy) * camera.pxPerLy() / std::max((start.z + end.z) / 2, 0.1);
        const double offFocusLy = std::abs(glm::dot((fromLy + toLy) / 2.0 - camera.target(), camera.forward()));
        const double presence = fading.presence(lengthPx, offFocusLy, seen.cell->longestLy);
        if (presence < faintest)
            continue;
        const double strength =
            presence * fading.strength * (scene.isDimmed(from) || scene.isDimmed(to) ? dimmedShare : 1);
        lanes.push_back({from, to, pointAt(shares->front()), pointAt(shares->back()), float(strength),
                         lane.isOneWay != 0, seen.cell->rank == LaneRank::Wormhole});
    }
}

} // namespace

SeenLanes SeenLanes::of(const MapScene& scene, const Camera& camera, std::size_t budget)
{
    const LaneDrawing* drawing = scene.parts().lanes.get();
    if (!drawing || !scene.style().shows(Layer::Lanes))
        return {};
    std::vector<CellInView> cells;
    if (drawing->fresh)
        addCellsInView(cells, *drawing->fresh, false, camera);
    if (drawing->packed)
        addCellsInView(cells, *drawing->packed, true, camera);
    std::array<Fading, laneRankCount> fadings;
    for (std::size_t rank = 0; rank < laneRankCount; ++rank)
        fadings[rank] = fade(cells, LaneRank(rank), camera);
    std::erase_if(cells, [](const CellInView& seen) { return seen.presence < faintest; });
    std::ranges::stable_sort(cells, std::greater(),
                             [](const CellInView& seen) { return std::pair(seen.cell->rank, seen.presence); });

    SeenLanes result;
    double spent = 0;
    for (const CellInView& seen : cells) {
        if (spent > std::min(double(budget), largestBudget)) {
            result.isComplete = spent > largestBudget;
            break;
        }
        spent += seen.cost();
        addLanes(result.lanes, seen, fadings[std::size_t(seen.cell->rank)], scene, camera);
    }
    return result;
}

std::vector<SeenLane> SeenLanes::fewSpecial(const MapScene& scene, const Camera& camera, std::size_t limit)
{
    const LaneDrawing* drawing = scene.parts().lanes.get();
    if (!drawing || !scene.style().shows(Layer::Lanes))
        return {};
    std::vector<SeenLane> lanes;
    for (const LaneRank rank : {LaneRank::HandMade, LaneRank::Wormhole}) {
        std::vector<CellInView> cells;
        std::size_t count = 0;
        for (const LaneCloud* cloud : {drawing->fresh.get(), drawing->packed.get()}) {
            for (const LaneCell& cell : cloud ? cloud->cells() : std::span<const LaneCell>()) {
                count += cell.rank == rank ? cell.lanes.size() : 0;
                if (cell.rank == rank && count <= limit)
                    cells.push_back({.cell = &cell, .mayBeStale = cloud == drawing->packed.get()});
            }
        }
        for (const CellInView& cell : std::span(cells).first(count <= limit ? cells.size() : 0))
            addLanes(lanes, cell, {}, scene, camera);
    }
    return lanes;
}

std::vector<LaneLine> linesOf(std::span<const SeenLane> lanes)
{
    constexpr float shortestMarkedPx = 9;
    std::vector<LaneLine> lines;
    lines.reserve(lanes.size());
    for (const SeenLane& lane : lanes) {
        lines.push_back({lane.fromPx, lane.toPx, lane.strength, lane.isWormhole, lane.isWormhole});
        if (!lane.isOneWay && !lane.isWormhole)
            continue;
        const float lengthPx = glm::distance(lane.fromPx, lane.toPx);
        if (lengthPx < shortestMarkedPx)
            continue;
        const glm::vec2 ahead = (lane.toPx - lane.fromPx) * (std::min(lengthPx / 4, 7.0F) / lengthPx);
        const glm::vec2 side(-ahead.y, ahead.x);
        const auto addChevron = [&](glm::vec2 tip, glm::vec2 back, float spread) {
            for (const float sign : {-spread, spread})
                lines.push_back({tip, tip + back + side * sign, lane.strength, lane.isWormhole, false});
        };
        if (lane.isOneWay)
            addChevron((lane.fromPx + lane.toPx) / 2.0F + ahead * 0.7F, ahead * -1.3F, 0.7F);
        if (!lane.isWormhole)
            continue;
        for (const glm::vec2 mouth : {lane.fromPx, lane.toPx}) {
            addChevron(mouth + ahead, -ahead, 1);
            addChevron(mouth - ahead, ahead, 1);
        }
    }
    return lines;
}

} // namespace starwright
