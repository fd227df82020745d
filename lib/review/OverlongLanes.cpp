#include "review/OverlongLanes.h"

#include "core/Parallel.h"
#include "model/BlockOf.h"
#include "model/LanesAmong.h"
#include "model/ShownUnit.h"
#include "navigation/PlaceTree.h"
#include "navigation/RowPartition.h"
#include "review/IslandProblems.h"

#include <QLocale>

#include <algorithm>

namespace starwright {
namespace {

/// An overlong lane is this many times as long as the median one.
constexpr double overlongFactor = 8;
/// A lane that passes so many stars on each side does not join neighbours.
constexpr int crowdSize = 12;

struct MeasuredLane {
    Lane lane;
    StarPair ends;
    float lengthLy;
};

std::vector<MeasuredLane> measureOrdinaryLanes(const Galaxy& galaxy)
{
    std::vector<MeasuredLane> lanes;
    lanes.reserve(std::size_t(galaxy.lanes().size()));
    forEachLaneAmong(galaxy, galaxy.stars(), [&](const Lane& lane, Row first, Row second) {
        if (lane.kind == Lane::Kind::Ordinary)
            lanes.push_back({lane, {first, second}, 0});
    });
    parallelFor(blockCount(lanes.size()), [&](std::size_t block) {
        for (MeasuredLane& lane : blockOf(lanes, block))
            lane.lengthLy = float(glm::distance(galaxy.position(lane.ends.one), galaxy.position(lane.ends.other)));
    });
    return lanes;
}

/// Whether the sphere on a lane holds a crowd both to its left and to its right, as seen from above. No lane between
/// neighbours does: one side of a Delaunay edge is empty, and a star has few that are nearer than its nearest few.
bool passesACrowd(const PlaceTree& tree, const Vec3& from, const Vec3& to)
{
    const Vec3 along = to - from;
    double limit = glm::dot(along, along) / 4;
    std::array<int, 2> sides{};
    tree.search((from + to) / 2.0, limit, [](std::uint32_t) { return false; },
                [&](std::uint32_t star, double) {
                    const Vec3 offset = tree.stars()[star].position - from;
                    ++sides.at(along.x * offset.y > along.y * offset.x ? 1 : 0);
                    if (std::ranges::min(sides) >= crowdSize)
                        limit = 0;
                });
    return std::ranges::min(sides) >= crowdSize;
}

/// Of `lanes`, which are all long, those that the sparseness of their region does not explain: they pass a crowd, or
/// were made by hand and dwarf the long generated lanes at their ends.
std::vector<MeasuredLane> unexplained(const Galaxy& galaxy, std::span<const MeasuredLane> lanes, Progress& progress)
{
    std::vector<float> longestGeneratedLy(galaxy.table().size());
    for (const auto& [lane, ends, lengthLy] : lanes) {
        for (const Row end : {ends.one, ends.other})
            longestGeneratedLy[end] = std::max(longestGeneratedLy[end], lane.isHandMade ? 0 : lengthLy);
    }
    const PlaceTree tree(galaxy, starsOnOrdinaryLanes(galaxy), progress);
    std::vector<MeasuredLane> found;
    for (const MeasuredLane& lane : lanes) {
        const auto [one, other] = lane.ends;
        if (lane.lengthLy > 2 * std::max(longestGeneratedLy[one], longestGeneratedLy[other])
            || passesACrowd(tree, galaxy.position(one), galaxy.position(other)))
            found.push_back(lane);
        progress.advance(0);
    }
    return found;
}

} // namespace

std::vector<Problem> overlongLaneProblems(const Galaxy& galaxy, Progress& progress)
{
    std::vector<MeasuredLane> lanes = measureOrdinaryLanes(galaxy);
    if (lanes.empty())
        return {};
    const auto median = lanes.begin() + (std::ssize(lanes) - 1) / 2;
    std::ranges::nth_element(lanes, median, {}, &MeasuredLane::lengthLy);
    const double medianLy = median->lengthLy;
    std::erase_if(lanes, [&](const MeasuredLane& lane) { return lane.lengthLy <= overlongFactor * medianLy; });
    if (lanes.empty() || medianLy == 0)
        return {};
    lanes = unexplained(galaxy, lanes, progress);
    if (lanes.empty())
        return {};

    std::ranges::sort(lanes, {}, [](const MeasuredLane& lane) { return std::pair(-lane.lengthLy, lane.lane.pair()); });
    const auto text = [](double lengthLy) {
        const double shown = lengthLy / lyPerShownUnit();
        return withShownUnit(QLocale().toString(shown, 'f', shown < 100 ? 1 : 0));
    };
    Problem problem{.kind = Problem::Kind::OverlongLanes,
                    .sentence = Tr::tr("Found %Ln overlong lane(s), of up to %1 where a typical one has %2.", nullptr,
                                       int(lanes.size()))
                                    .arg(text(lanes.front().lengthLy), text(medianLy)),
                    .fixLabel = Tr::tr("Cut Lane(s)", nullptr, int(lanes.size()))};
    for (const MeasuredLane& lane : lanes) {
        problem.lanes.push_back(lane.lane);
        problem.spots.push_back(lane.ends.one);
        problem.stars.insert(lane.ends.one);
        problem.stars.insert(lane.ends.other);
    }
    return {problem};
}

} // namespace starwright
