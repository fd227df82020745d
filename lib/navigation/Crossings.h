#pragma once

#include "navigation/ShortestJoins.h"

namespace starwright {

/// Some lanes as they are seen from above, in a tree of boxes, for finding those that a new lane would cross. Lanes
/// that only touch, as at a star that they share, do not cross.
class Crossings {
public:
    /// `galaxy` must outlive it.
    Crossings(const Galaxy& galaxy, std::vector<StarPair> lanes);

    bool isAnyCrossedBy(StarPair pair) const;
    std::vector<StarPair> allCrossedBy(StarPair pair) const;

private:
    using Visit = std::function<bool(StarPair)>;

    void arrange(std::size_t first, std::size_t end);
    /// Says whether `visit` has returned true for a crossed lane, and so ended the search.
    bool search(std::size_t first, std::size_t end, StarPair pair, const Box& box, const Visit& visit) const;

    const Galaxy& m_galaxy;
    std::vector<StarPair> m_lanes; ///< The middle one of a range parts it into two more.
    std::vector<Box> m_boxes;      ///< For each lane, round the range of which it is the middle.
};

/// Whether two lanes cross as seen from above.
bool lanesCross(const Galaxy& galaxy, StarPair one, StarPair other);

/// The galaxy's ordinary lanes that a lane between two of `stars` might cross. A wormhole is not on the map's plane.
std::vector<StarPair> lanesOver(const Galaxy& galaxy, const StarSet& stars);

} // namespace starwright
