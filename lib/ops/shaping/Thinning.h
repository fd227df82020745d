#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

struct Thinning {
    double factor; ///< The share of the stars that are to be left.
    std::uint64_t seed;
    bool takesImported; ///< Whether `merelyImportedStars` may go, though they are pinned.
};

/// The stars to remove from `stars`, spread evenly among them. Untouched stars go first, then those with a value set by
/// hand, and no others that `keptStars` gives. The report says what stood in the way.
StarSet starsToThin(const Galaxy& galaxy, const StarSet& stars, const Thinning& thinning, Report& report);

/// The stars that the galaxy was imported with, but for those that have been edited singly, locked or referred to.
StarSet merelyImportedStars(const Galaxy& galaxy);

/// Tells the user how to be rid of these stars, which thinning and regenerating keep.
QString howToRelease(const Galaxy& galaxy, const StarSet& kept);

/// `count` of `stars`, or all if there are fewer, chosen at random. A star's lot does not depend on the other choices.
StarSet randomStars(const Galaxy& galaxy, const StarSet& stars, std::int64_t count, std::uint64_t seed);

} // namespace starwright
