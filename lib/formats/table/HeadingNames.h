#pragma once

#include "formats/table/Heading.h"

#include <span>
#include <vector>

namespace starwright {

/// For each heading, a valid name for a custom field, and no two alike.
///
/// A heading that is such a name stays as it is. `Radius (km)` gives `radius_km`, `2MASS` gives `imported_2mass`, the
/// built-in `locked` gives `imported_locked`, a second `owner` gives `owner_2`, and one with no letters `column_7`.
std::vector<std::string> fieldNamesOf(std::span<const Heading> headings);

} // namespace starwright
