#pragma once

#include "model/Galaxy.h"

namespace starwright {

/// The first `limit` of `stars` in the order of `field`. Texts sort without regard to case, and choices in
/// the order in which the field lists them. Ties go to the lower id, in either direction.
std::vector<Row> sortStars(const Galaxy& galaxy, const StarSet& stars, Field field, Qt::SortOrder order,
                           std::size_t limit = SIZE_MAX);

/// `sortStars` for the stars of `placed` and `others`, where `earlier` has those of `placed` in the right order still.
/// It is one quick pass if the others are few.
std::vector<Row> sortAgain(const Galaxy& galaxy, std::span<const Row> earlier, const StarSet& placed,
                           const StarSet& others, Field field, Qt::SortOrder order);

} // namespace starwright
