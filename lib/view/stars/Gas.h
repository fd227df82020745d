#pragma once

#include "model/Galaxy.h"
#include "view/stars/StarCloud.h"

namespace starwright {

/// What lies between the stars. It is decoration, inferred from where the hot, young stars are, since real ones have
/// not had time to leave the gas that made them. So it suits a galaxy of any origin, and one without such stars has
/// none.
struct Gas {
    std::vector<Puff> dust;    ///< Dark threads along the ridges that the young stars form.
    std::vector<Puff> nebulae; ///< Red clouds round the hottest of them.
    double extentLy = 0;       ///< The typical distance of the young stars from their centre.

    static Gas infer(const Galaxy& galaxy, const StarCloud& cloud);
};

} // namespace starwright
