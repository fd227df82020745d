#pragma once

#include "core/Progress.h"
#include "model/Factions.h"
#include "view/Raster.h"

namespace starwright {

/// A square of cells that lies level in the galaxy.
struct Sheet {
    Vec3 origin{0}; ///< The middle of the first cell.
    double cellLy = 1;
    int side = 0; ///< In cells.

    Vec3 placeOf(Vec2 cell) const { return origin + Vec3(cell * cellLy, 0); }
    Vec2 cellOf(const Vec3& place) const { return Vec2(place - origin) / cellLy; }
};

/// Who holds each part of a galaxy as seen from above, going by the factions of the stars there and nothing else.
struct HolderSurvey {
    /// None if no faction holds two stars. It throws if it is cancelled.
    static std::optional<HolderSurvey> of(const Galaxy& galaxy, Progress& progress);

    Sheet sheet;            ///< Round the factions' stars, with a margin that nobody holds.
    Raster<Holder> holders; ///< Of most stars in each cell, or else of the nearest, unless that is far out in the void.
    std::vector<std::vector<Vec3>> samples; ///< For each Holder but the first, some of its stars.
};

} // namespace starwright
