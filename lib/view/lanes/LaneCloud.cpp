#include "view/lanes/LaneCloud.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// Lanes are told apart by 2 bits of rank, 6 bits of the logarithm of their length, and then their midpoints.
constexpr int groupBits = 8;
constexpr int lengthBits = 6;
constexpr int bitsPerAxis = 16;

LaneRank rankOf(const Lane& lane)
{
    if (lane.kind == Lane::Kind::Wormhole)
        return LaneRank::Wormhole;
    return lane.isHandMade ? LaneRank::HandMade : LaneRank::Generated;
}

/// Each class is twice as long as the one before.
int lengthClassOf(double lengthLy)
{
    return std::ilogb(std::clamp(lengthLy, 0x1p-30, 0x1p30)) + 30;
}

} // namespace

struct LaneCloud::Item {
    CloudLane lane;
    std::array<std::uint16_t, 4> key; ///< The group, then the midpoint along each axis.
};

LaneCloud::LaneCloud(const Galaxy& galaxy, const Lanes& lanes, Progress& progress)
    : m_mostPerCell(std::max<std::size_t>(128, std::size_t(lanes.size()) / 10'000))
{
    std::vector<Item> items;
    items.reserve(std::size_t(lanes.size()));
    Box middles;
    const auto middleOf = [&](CloudLane lane) {
        return (galaxy.position(lane.first) + galaxy.position(lane.second)) / 2.0;
    };
    for (const QList<Lane>& block : lanes.blocks()) {
        for (const Lane& lane : block) {
            const std::optional<Row> first = galaxy.rowOf(lane.first);
            const std::optional<Row> second = galaxy.rowOf(lane.second);
            if (!first || !second)
                continue;
            const CloudLane packed{*first, lane.way != Lane::Way::Both, *second, lane.way == Lane::Way::Backward};
            const int length = lengthClassOf(glm::distance(galaxy.position(*first), galaxy.position(*second)));
            items.push_back({packed, {std::uint16_t(int(rankOf(lane)) << lengthBits | length)}});
            middles.include(middleOf(packed));
        }
        progress.advance(0);
    }

    const double stepsPerLy = UINT16_MAX / std::max({middles.size().x, middles.size().y, middles.size().z, 1e-30});
    for (Item& item : items) {
        const Vec3 steps = (middleOf(item.lane) - middles.min) * stepsPerLy;
        item.key = {item.key[0], std::uint16_t(steps.x), std::uint16_t(steps.y), std::uint16_t(steps.z)};
    }
    m_lanes.reserve(items.size()); // The cells point into it.
    split(galaxy, items, 0, progress);
}

/// Parts the items by one bit of their keys after another, which after the group's bits makes an octree.
void LaneCloud::split(const Galaxy& galaxy, std::span<Item> items, int level, Progress& progress)
{
    if (items.empty())
        return;
    const int cut = level - groupBits;
    if (cut == 3 * bitsPerAxis || (cut >= 0 && items.size() <= m_mostPerCell)) {
        addCell(galaxy, items);
        progress.advance(0);
        return;
    }
    const auto part = std::size_t(cut < 0 ? 0 : 1 + cut % 3);
    const int bit = cut < 0 ? groupBits - 1 - level : bitsPerAxis - 1 - cut / 3;
    const auto upper =
        std::ranges::partition(items, [&](const Item& item) { return (item.key[part] >> bit & 1) == 0; });
    split(galaxy, items.first(items.size() - upper.size()), level + 1, progress);
    split(galaxy, items.last(upper.size()), level + 1, progress);
}

void LaneCloud::addCell(const Galaxy& galaxy, std::span<const Item> items)
{
    Box box;
    double longestLy = 0;
    for (const Item& item : items) {
        const Vec3 first = galaxy.position(item.lane.first);
        const Vec3 second = galaxy.position(item.lane.second);
        box.include(first);
        box.include(second);
        longestLy = std::max(longestLy, glm::distance(first, second));
        m_lanes.push_back(item.lane);
    }
    m_cells.push_back({box.center(), box.size() / 2.0, longestLy, LaneRank(items.front().key[0] >> lengthBits),
                       std::span(m_lanes).last(items.size())});
}

} // namespace starwright
