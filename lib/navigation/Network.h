#pragma once

#include "navigation/ShortestJoins.h"

namespace starwright {

/// The kind of lane network that a designer asks for.
struct NetworkShape {
    /// From 0, the fewest lanes that join the stars, to 1, a lane to every neighbour. A denser network has all the
    /// lanes of a sparser one.
    double density = 0.4;
    std::optional<double> maxLengthLy{};
    bool isConnected = false; ///< Every star can reach every other, even if that takes longer lanes.
    /// Whether no lanes may cross when seen from above. By default, this is so if the stars lie flat.
    std::optional<bool> isFlat{};
    std::uint64_t seed = 1;
};

struct NeighborLink;

struct ChosenNetwork {
    std::vector<StarPair> pairs{};
    int crossingCount =
        0; ///< Of a flat network's lanes that cross another, since no other way to connect it was found.
};

/// The pairs that get a lane, of `links`, which are the `neighborLinks` between `stars`. Stars that are `joined`
/// already need no lane to connect them, and the new lanes are entered there. A flat network keeps clear of the lanes
/// that `galaxy` has. `shape.isFlat` must be settled. Throws if `progress` is cancelled.
ChosenNetwork chooseNetwork(const Galaxy& galaxy, const StarSet& stars, std::vector<NeighborLink> links,
                            const NetworkShape& shape, RowPartition& joined, const IsBarred& isBarred,
                            Progress& progress);

} // namespace starwright
