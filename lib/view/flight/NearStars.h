#pragma once

#include "view/stars/StarField.h"

namespace starwright {

/// The few thousand stars that stand out from one place. In flight they move one by one, and the rest are the sky.
struct NearStars {
    struct Star {
        Vec3 position;
        StarLook look;
        Row row;
    };

    /// Fails only when cancelled or out of memory. `field` must have been told of the galaxy's changes.
    static Result<NearStars> around(const Galaxy& galaxy, const StarField& field, const Vec3& eye, Progress& progress);

    std::vector<Star> stars{};
    StarSet rows{};
    /// The distance at which a star has half the size that it has close by: the FOV of FOV / (z + FOV).
    double halfSizeLy = 1;
    /// The flux, over the square of the distance, of a star that is plain to see and no more.
    double plainFlux = 1;
};

} // namespace starwright
