#pragma once

#include "navigation/HopGraph.h"

namespace starwright {

/// The stars that a spreading search has not come to yet. A star is taken out as it is found, and emptied parts of the
/// tree are skipped, so a hop costs no more in a dense core than on the rim.
class Unvisited {
public:
    struct Nearest {
        Site site;
        double rangeLy;
    };

    /// All stars but those in the rows `excluded`.
    Unvisited(const HopGraph& graph, const StarSet& excluded);

    bool contains(Site site) const { return m_isLeft[site] != 0; }
    /// Takes out one star, and says whether it was there.
    bool take(Site site);
    /// Takes out the stars that are one hop from `from`, and appends them to `taken`.
    void takeNeighbors(Site from, double rangeLy, HopGraph::Direction direction, std::vector<Site>& taken);
    /// The star that takes the least range from `from`. If none takes less than `limitLy`, `noSite` and that limit.
    Nearest nearest(Site from, double limitLy) const;

private:
    void takeInRange(std::uint32_t index, const HopEnd& from, double rangeLy, std::vector<Site>& taken);
    void findNearest(std::uint32_t index, const HopEnd& from, Nearest& best) const;

    const HopGraph& m_graph;
    std::vector<std::uint8_t> m_isLeft;
    std::vector<std::uint32_t> m_leftCounts; ///< For each node.
};

} // namespace starwright
