#pragma once

#include "navigation/TravelMap.h"

namespace starwright {

struct ReachRequest {
    Row start = 0;
    Drive drive{};
    int maxJumps = std::numeric_limits<int>::max();
    StarSet avoided{};      ///< The start itself is never avoided.
    bool isInbound = false; ///< Counts the jumps to `start` instead, which differ where lanes are one-way.
};

/// How many jumps it takes to get to each star.
struct Reach {
    static constexpr int unreached = -1;

    std::vector<int> jumps{};           ///< For every row: 0 at the start, and `unreached` out of reach.
    std::vector<std::int64_t> counts{}; ///< How many stars take exactly 0, 1, 2... jumps. None is zero.
    StarSet stars{};                    ///< Those in reach, the start included.
};

/// The fewest jumps from the start to every star, up to the limit. Fails for a bad drive, or when cancelled.
Result<Reach> findReach(const Galaxy& galaxy, const ReachRequest& request, Progress& progress);
/// The same on a map that is kept, as while a slider changes the range. It must suit the request's drive.
Result<Reach> findReach(const TravelMap& map, const ReachRequest& request, Progress& progress);

} // namespace starwright
