#pragma once

#include "model/Galaxy.h"

namespace starwright {

/// Calls `visit(lane, firstRow, secondRow)`, in order, for each lane whose two ends are both among `stars`.
template <class Visit>
void forEachLaneAmong(const Galaxy& galaxy, const StarSet& stars, Visit visit)
{
    galaxy.lanes().forEach([&](const Lane& lane) {
        const std::optional<Row> first = galaxy.rowOf(lane.first);
        if (!first || !stars.contains(*first))
            return;
        if (const std::optional<Row> second = galaxy.rowOf(lane.second); second && stars.contains(*second))
            visit(lane, *first, *second);
    });
}

} // namespace starwright
