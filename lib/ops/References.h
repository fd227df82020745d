#pragma once

#include "model/Galaxy.h"

#include <QStringList>

// All that can refer to a star: the chart, lanes, and other stars' fields.

namespace starwright {

/// The stars of `galaxy` that `chart` refers to.
StarSet starsInChart(const Galaxy& galaxy, const Chart& chart);
/// The stars that any of `holders` names in a star field.
StarSet starsReferredTo(const Galaxy& galaxy, Field field, const StarSet& holders);
/// The stars that name any of `targets` in a star field.
StarSet starsReferringTo(const Galaxy& galaxy, Field field, const StarSet& targets);
/// The lanes with an end among `stars`, in order.
std::vector<Lane> lanesTouching(const Galaxy& galaxy, const StarSet& stars);
StarSet starsOnHandMadeLanes(const Galaxy& galaxy, std::span<const Lane> lanes);
/// The stars that the chart or another star's field names.
StarSet mentionedStars(const Galaxy& galaxy);
/// Every star that something hand-made refers to.
StarSet referredStars(const Galaxy& galaxy);

/// The stars that regenerating must leave as they are: those that are pinned, locked or referred to.
StarSet keptStars(const Galaxy& galaxy);

/// What would lose one of `stars` if they were deleted, a sentence each.
QStringList describeDependents(const Galaxy& galaxy, const StarSet& stars);

/// The galaxy's chart, with no reference to any of `stars` but those of its rules, which are broken by the loss.
Chart chartWithout(const Galaxy& galaxy, const StarSet& stars);

} // namespace starwright
