#pragma once

#include "ops/Outcome.h"
#include "ops/stars/Clipping.h"

namespace starwright {

struct PasteStars {
    Clipping clipping; ///< From this galaxy or from another.
    Vec3 offsetLy{0};
};

/// Adds copies of stars, with their values, their systems and the lanes among them.
/// They are pinned, not locked, and have new ids.
///
/// Custom fields, choices and factions that the galaxy lacks come along; a field of another type, or a value outside
/// its range, refuses all. References among the stars follow the copies. Within one galaxy other references are kept,
/// and a name that is in use gets a number; from another galaxy those references are cleared, and names stay.
Result<Outcome> pasteStars(const Galaxy& galaxy, const PasteStars& request, Progress& progress);

} // namespace starwright
