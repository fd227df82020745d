#pragma once

#include "model/Galaxy.h"
#include "view/Camera.h"

// The ways in which the camera moves, as functions from one viewpoint to the next.

namespace starwright {

inline constexpr double minSpanLy = 0.001;
inline constexpr double maxSpanLy = 1e13;
inline constexpr double maxLensDeg = 100;

/// Turns round the target, as a drag of `dragPx` does.
Viewpoint orbited(Viewpoint view, Vec2 dragPx);
/// Slides the view so that what is at the target's depth follows a drag of `dragPx`.
Viewpoint panned(const Camera& camera, Vec2 dragPx);
/// Makes the view `factor` times as high, keeping `anchor` where it is on screen.
Viewpoint zoomed(Viewpoint view, const Vec3& anchor, double factor);
/// The view at `share` of the way from one viewpoint to another. A long way is flown high, so that both ends show.
Viewpoint between(const Viewpoint& from, const Viewpoint& to, double share);

/// Looks at the bulk of `stars` from the camera's direction, so that a few far outliers do not shrink the rest.
Viewpoint framing(const Camera& camera, const Galaxy& galaxy, const StarSet& stars);
/// As `framing`, with `room` times the space. Where the stars are few, none is left under a `cornerPx` at the top left.
Viewpoint framingBeside(Vec2 cornerPx, const Camera& camera, const Galaxy& galaxy, const StarSet& stars, double room);
/// The first view of a galaxy: from above if it is flat, and at a slant otherwise.
Viewpoint overview(const Galaxy& galaxy, Vec2 sizePx);

/// Looks at `position` from near enough to tell apart stars that lie `spacingLy` from each other.
Viewpoint closeUp(Viewpoint view, const Vec3& position, double spacingLy);
/// Looks straight down, with +y up, without perspective.
Viewpoint fromAbove(Viewpoint view);
/// Looks along +y, with +z up, without perspective.
Viewpoint fromTheSide(Viewpoint view);
/// Looks down at a slant, in perspective.
Viewpoint atASlant(Viewpoint view);

} // namespace starwright
