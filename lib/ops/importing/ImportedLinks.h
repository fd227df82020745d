#pragma once

#include "formats/ImportOptions.h"
#include "ops/Draft.h"

// A sheet names factions and other stars in words. These functions link such cells up with a galaxy.

namespace starwright {

/// Spells the factions of `stars` as `chart` does, and adds those that it lacks, which `report` lists.
void linkFactions(StarTable& stars, Chart& chart, Report& report);

/// Fills the star fields of the stars in `rows`, which were added from `file`. A name means a star of the file, or else
/// one of the galaxy; a number likewise, by the file's `id` column. A cell that means no one star throws, unless
/// `skipBadCells` leaves it empty with a warning.
void linkStarFields(Draft& draft, const ImportedStars& file, std::span<const Row> rows, bool skipBadCells,
                    Report& report);

} // namespace starwright
