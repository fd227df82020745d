#pragma once

#include "ops/Draft.h"
#include "ops/stars/Assignment.h"

namespace starwright {

struct EditStars {
    StarSet stars;
    std::vector<Assignment> assignments;
};

/// Sets fields of stars. Values that are already so are left out of the changes. One bad value refuses the whole edit.
/// Setting `class` rewrites the spectral type; setting `station` adds one where there is none, or removes them all.
/// A name that another star has is allowed, with a warning. Locked stars are passed over unless the edit unlocks them.
/// A star that is edited by itself is pinned. Unpinning also forgets which values were set by hand.
Result<Outcome> editStars(const Galaxy& galaxy, const EditStars& request);

/// `Draft::set` for values that the designer chose, which are marked as such. Locks and pins are left to the caller.
StarSet setByHand(Draft& draft, Field field, std::span<const Row> rows, const AnyColumn& values);

bool leavesTheGrid(const Grid& grid, const Vec3& from, const Vec3& to);
/// Warns, unless `count` is 0, that an operation puts so many stars outside the grid.
void warnOfStarsOffTheGrid(Report& report, std::int64_t count);

struct AddStar {
    std::vector<Assignment> assignments;
};

/// Adds one pinned star, with no planets. Unless given, its type is G2V and its mass and magnitude are typical of its
/// type. Its id is `changes.added.id(0)`.
Result<Outcome> addStar(const Galaxy& galaxy, const AddStar& request);

} // namespace starwright
