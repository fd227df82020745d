#pragma once

#include "model/Galaxy.h"

namespace starwright {

/// Stars that lanes join to each other, whichever way those lead, and to no others.
struct Island {
    Row firstStar = 0; ///< The lowest row.
    std::int64_t starCount = 0;
};

struct Islands {
    static constexpr std::int32_t none = -1;

    std::vector<Island> islands{};        ///< The largest first.
    std::vector<std::int32_t> islandOf{}; ///< For every row, a place in `islands`, or `none`.
    StarSet loneStars{};                  ///< They have no lane, and are in no island.
};

/// The islands of the stars in `among`. The way between two of them may lead through any stars.
Islands findIslands(const Galaxy& galaxy, const StarSet& among);

} // namespace starwright
