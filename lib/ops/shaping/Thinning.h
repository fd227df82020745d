#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

/// The stars to remove so that `factor` of `stars` are left, spread evenly among them. Untouched stars go first, then
/// those with a value set by hand, and never those that `keptStars` gives. The report says what stood in the way.
StarSet starsToThin(const Galaxy& galaxy, const StarSet& stars, double factor, std::uint64_t seed, Report& report);

/// Tells the user how to be rid of these stars, which thinning and regenerating keep.
QString howToRelease(const Galaxy& galaxy, const StarSet& kept);

/// `count` of `stars`, or all if there are fewer, chosen at random. A star's lot does not depend on the other choices.
StarSet randomStars(const Galaxy& galaxy, const StarSet& stars, std::int64_t count, std::uint64_t seed);

} // namespace starwright
