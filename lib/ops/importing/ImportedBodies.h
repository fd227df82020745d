#pragma once

#include "ops/Draft.h"
#include "ops/importing/JoinedImport.h"

namespace starwright {

/// Stores the systems that tables of bodies list, in any order, for stars among `newStars`. A system that cannot be
/// stored makes its first row a bad one.
void addImportedBodies(Draft& draft, JoinedImport& joined, const StarSet& newStars);

} // namespace starwright
