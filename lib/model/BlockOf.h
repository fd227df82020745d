#pragma once

#include "model/Column.h"

#include <algorithm>

namespace starwright {

/// One of the `blockCount` parts of `items`: the share of one step of a parallel loop.
template <class Items>
auto blockOf(Items& items, std::size_t block)
{
    const std::span rest = std::span(items).subspan(block * blockRows);
    return rest.first(std::min<std::size_t>(rest.size(), blockRows));
}

} // namespace starwright
