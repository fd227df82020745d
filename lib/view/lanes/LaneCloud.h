#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

namespace starwright {

/// Lanes of one rank give way together where they crowd, so a few drawn ones stay clear among many generated ones.
enum class LaneRank : std::uint8_t { Generated, HandMade, Wormhole };
inline constexpr std::size_t laneRankCount = 3;

/// A lane as it is drawn, in 8 bytes. Its stars' positions are read from the galaxy, so nothing jitters.
struct CloudLane {
    Row first : 31;
    Row isOneWay : 1;
    Row second : 31;
    Row isBackward : 1;
};

/// Lanes of one rank and of much the same length, which lie near each other.
struct LaneCell {
    Vec3 center;
    Vec3 halfSize;
    double longestLy;
    LaneRank rank;
    std::span<const CloudLane> lanes;
};

/// Some of a galaxy's lanes, packed for drawing into cells that can be culled one by one.
class LaneCloud {
public:
    /// A lane with a star that the galaxy lacks is left out. Throws if it is cancelled.
    LaneCloud(const Galaxy& galaxy, const Lanes& lanes, Progress& progress);
    Q_DISABLE_COPY_MOVE(LaneCloud)
    ~LaneCloud() = default;

    std::span<const CloudLane> lanes() const { return m_lanes; }
    std::span<const LaneCell> cells() const { return m_cells; }

private:
    struct Item;
    void split(const Galaxy& galaxy, std::span<Item> items, int level, Progress& progress);
    void addCell(const Galaxy& galaxy, std::span<const Item> items);

    std::vector<CloudLane> m_lanes;
    std::vector<LaneCell> m_cells;
    std::size_t m_mostPerCell;
};

} // namespace starwright
