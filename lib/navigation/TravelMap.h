#pragma once

#include "core/Progress.h"
#include "core/Result.h"
#include "model/Galaxy.h"
#include "model/Journey.h"

#include <memory>

namespace starwright {

class HopGraph;

/// Fails unless the drive's range is a finite number above zero. The lanes drive needs none.
Result<Done> checkDrive(const Drive& drive);

/// A galaxy's stars and lanes, arranged for searches with one kind of drive at any range. It is a snapshot: prepare
/// another once stars, positions, masses or lanes have changed. Copying it is cheap, and any thread may search it.
class TravelMap {
public:
    /// Fails only when cancelled or out of memory.
    static Result<TravelMap> prepare(const Galaxy& galaxy, const Drive& drive, Progress& progress);
    /// A map that holds only some of the stars.
    static Result<TravelMap> prepare(const Galaxy& galaxy, const StarSet& stars, const Drive& drive,
                                     Progress& progress);

    /// Whether `drive` differs only in its name and range from the one that this was prepared for.
    bool suits(const Drive& drive) const;
    /// Throws unless the drive is good, this suits it, and all of `rows` hold stars.
    const HopGraph& graphFor(const Drive& drive, std::span<const Row> rows) const;

private:
    TravelMap() = default;

    Drive m_drive;
    std::shared_ptr<const HopGraph> m_graph;
};

} // namespace starwright
