#pragma once

#include "core/Progress.h"
#include "model/Galaxy.h"

#include <optional>

namespace starwright {

/// A change from one state of a galaxy to another, as two small galaxies, which the store can write like any other.
///
/// Each has the whole chart, the stars and lanes that changed, and the stars to which any of those refer. Since it
/// holds the old values as well as the new, it can be made in either direction, and merged.
struct Patch {
    Galaxy before;
    Galaxy after;

    /// Blocks that the two share are not read, so between snapshots of one document the cost follows the change.
    /// It throws if memory is short.
    static Patch between(const Galaxy& before, const Galaxy& after);
    /// The same, unless it would take more than `maxBytes`. One that is far too large is never built.
    static std::optional<Patch> within(std::size_t maxBytes, const Galaxy& before, const Galaxy& after);

    Patch reversed() const { return {after, before}; }
    bool isEmpty() const;
    std::size_t byteSize() const { return before.table().byteSize() + after.table().byteSize(); }
    /// Such as "30 renamed, 5 added".
    QString summary(Progress& progress) const;
};

} // namespace starwright
