#pragma once

#include "spatial/StarIndex.h"
#include "view/Camera.h"

namespace starwright {

class MapScene;

/// How near to a star the cursor must be.
inline constexpr double pickRadiusPx = 8;

/// Of the stars in `among`, the one drawn nearest to `cursor` and within `radiusPx` of it, if any.
/// A pixel covers more space at a distance, so the search volume is a cone, not a ray.
[[nodiscard]] std::optional<Row> pickStar(const Galaxy& galaxy, const StarIndex& index, const StarSet& among,
                                          const Camera& camera, ScreenPoint cursor, double radiusPx = pickRadiusPx);

/// The same among the stars that the map marks out of a crowd: the capitals, the marker and those with a forced label.
[[nodiscard]] std::optional<Row> pickMarkedStar(const MapScene& scene, const Camera& camera, ScreenPoint cursor);

/// The place that a point of the map stands for where no star says how far away it is: level with the centre of the
/// view or, where the line of sight misses that plane or meets it far off, as far away as that centre.
[[nodiscard]] Vec3 placeAt(const Camera& camera, ScreenPoint point);

} // namespace starwright
