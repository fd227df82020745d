#pragma once

#include "ops/Draft.h"
#include "ops/importing/JoinedImport.h"

namespace starwright {

/// Adds the listed lanes as hand-made ones, and returns how many pairs they join. The rows of one pair make one lane,
/// which leads every way that any of them does, and takes the place of a lane that the pair had.
int addImportedLanes(Draft& draft, JoinedImport& joined);

} // namespace starwright
