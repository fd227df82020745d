#pragma once

#include "ops/importing/SheetChanges.h"

namespace starwright {

/// Takes out of `changes.added` the rows whose stars an earlier import has added to `galaxy`, and warns of them.
///
/// Such a star has no row of its own in the sheet, and shares two of three things with the row: the name, the position
/// and the seed, which follows from the position in the sheet. So it may have been renamed, moved or re-rolled since.
void passOverRowsAddedBefore(const Galaxy& galaxy, SheetChanges& changes);

} // namespace starwright
