#pragma once

#include "navigation/HopGraph.h"

namespace starwright {

/// The stars that a spreading search has not come to yet. A star is taken out as it is found, and emptied parts of the
/// tree are skipped, so a hop costs no more in a dense core than on the rim.
class Unvisited {
public:
    struct Taken {
        Site site;
        Site from;
    };
    struct Nearest {
        Site site;
        double rangeLy;
    };

    /// All stars but those in the rows `excluded`.
    Unvisited(const HopGraph& graph, const StarSet& excluded);

    bool contains(Site site) const { return (m_masks[m_graph.leaf(site)] & m_graph.bit(site)) != 0; }
    /// Takes out one star, and says whether it was there.
    bool take(Site site);
    /// Takes out the stars that are one hop from any of `sources`, and appends them to `taken`. It walks the tree once
    /// for them all, so they should lie close together.
    void takeNeighbors(std::span<const Site> sources, double rangeLy, HopGraph::Direction direction,
                       std::vector<Taken>& taken);
    /// The star that takes the least range from `from`. If none takes less than `limitLy`, `noSite` and that limit.
    Nearest nearest(Site from, double limitLy);

private:
    struct Fleet;

    void takeInRange(std::uint32_t index, const Fleet& fleet, std::vector<Taken>& taken);
    void findNearest(std::uint32_t index, const HopEnd& from, Nearest& best);

    const HopGraph& m_graph;
    /// For each node. A leaf has a bit for each star that is left. Any other is zero once it is known to be empty.
    std::vector<HopGraph::Mask> m_masks;
};

} // namespace starwright
