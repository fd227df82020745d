#pragma once

#include "model/Galaxy.h"

#include <algorithm>
#include <cmath>

// Statistics of a galaxy from a few thousand of its stars, which is quick at any size.

namespace starwright {

/// About `count` of `stars`, spread evenly through the rows; all of them if there are few.
std::vector<Row> sampleRows(const StarSet& stars, std::size_t count);

/// The places of those stars.
std::vector<Vec3> samplePositions(const Galaxy& galaxy, const StarSet& stars, std::size_t count = 4000);

/// The value of `measure` that a `share` of the `items` lie below. There must be at least one.
template <class Items, class Measure>
double quantile(const Items& items, double share, Measure measure)
{
    std::vector<double> values(items.size());
    std::ranges::transform(items, values.begin(), measure);
    const auto place = values.begin() + std::llround(share * double(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace starwright
