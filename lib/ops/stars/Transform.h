#pragma once

#include "core/Progress.h"
#include "model/Transform.h"
#include "ops/Outcome.h"

namespace starwright {

struct TransformStars {
    StarSet stars;
    Transform transform;
};

/// Scales, turns and shifts stars. Locked stars are passed over. A star that is moved by itself is pinned, and others
/// are marked as edited by hand. If any would leave the range of coordinates, none moves.
Result<Outcome> transformStars(const Galaxy& galaxy, const TransformStars& request, Progress& progress);

/// Reads `X,Y,Z`, or `X,Y` for a z of 0.
Result<Vec3> parseOffset(std::string_view text);
Result<double> parseAngle(std::string_view text);
/// Reads one factor for all three axes, or `X,Y,Z`.
Result<Vec3> parseScale(std::string_view text);
/// Reads coordinates as `parseOffset` does, or else takes the position of the star that `text` names.
Result<Vec3> parsePivot(const Galaxy& galaxy, std::string_view text);

} // namespace starwright
