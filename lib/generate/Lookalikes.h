#pragma once

#include "core/Progress.h"
#include "generate/Birth.h"

#include <functional>

// New stars that are drawn from the distribution of those that are there, and not from a recipe. So they meet their
// surroundings without a seam, earlier thinning lasts, a flat map stays flat, and an imported galaxy serves as well.

namespace starwright {

struct Lookalikes {
    StarSet models; ///< `allows` must hold for each of their positions.
    std::uint64_t seed;
    std::function<bool(const Vec3&)> allows; ///< Where a star may be put. Several threads call it at once.
};

/// One star for each of the models, to take their place. The births last as long as `galaxy`.
///
/// Each dozen neighbours deal out their x, y and z and their kinds afresh. That blurs nothing larger than the dozen,
/// and hardly more when it is done again, where moving each star at random would slowly dissolve the galaxy.
std::vector<Birth> drawSuccessors(const Galaxy& galaxy, const Lookalikes& request, Progress& progress);

/// `count` stars to join the models, shared out evenly among them; none if there are no models.
std::vector<Birth> drawCompanions(const Galaxy& galaxy, const Lookalikes& request, std::size_t count,
                                  Progress& progress);

} // namespace starwright
