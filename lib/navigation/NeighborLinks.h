#pragma once

#include "navigation/ShortestJoins.h"

namespace starwright {

/// A place for a lane, between two stars that are neighbours.
struct NeighborLink {
    /// How little lies between the two. Each kind gives a sparser graph than the next.
    enum class Clearance : std::uint8_t {
        Lune,   ///< No star is nearer to both than they are to each other: the relative neighbourhood graph.
        Sphere, ///< No star is in the sphere that has the link as its diameter: the Gabriel graph.
        None,
    };

    StarPair pair{};
    float lengthLy = 0;
    Clearance clearance = Clearance::None;
};

/// Whether the stars differ less in height than they lie apart, so that they read as a flat map.
bool areFlat(const Galaxy& galaxy, const StarSet& stars);

/// If `isFlat`, the Delaunay triangulation of the stars as seen from above, in which no links cross. Otherwise the
/// links from each star to its nearest few. No pair comes twice. Throws if `progress` is cancelled or memory is short.
std::vector<NeighborLink> neighborLinks(const Galaxy& galaxy, const StarSet& stars, bool isFlat, Progress& progress);

} // namespace starwright
