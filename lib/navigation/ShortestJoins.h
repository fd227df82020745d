#pragma once

#include "core/Progress.h"
#include "navigation/RowPartition.h"

#include <functional>

namespace starwright {

/// Says whether two stars must not be given a lane.
using IsBarred = std::function<bool(StarPair)>;

/// The links of least total length between `stars` that make one part of them, as far as the bars allow. They are
/// entered in `joined`. Throws if `progress` is cancelled.
std::vector<StarPair> shortestJoins(const Galaxy& galaxy, const StarSet& stars, RowPartition& joined,
                                    const IsBarred& isBarred, Progress& progress);

} // namespace starwright
