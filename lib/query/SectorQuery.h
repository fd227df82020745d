#pragma once

#include "model/Grid.h"

#include <string_view>

namespace starwright {

/// A query about x and y that matches the same places as `query`, which is about quadrants and sectors alone.
/// Throws if that is faulty.
std::string sectorQuery(const Grid& grid, std::string_view query);

} // namespace starwright
