#pragma once

#include "model/Galaxy.h"

namespace starwright {

/// For each arm of a generated spiral, the corners of a polygon in the plane that goes round it: from the bulge to
/// beyond the rim, and halfway to the next arm on either side. None for other shapes, or for an imported galaxy.
std::vector<std::vector<Vec2>> armOutlines(const RecipeSettings& settings);

} // namespace starwright
