#pragma once

#include "editor/problems/Finding.h"
#include "view/tools/Tool.h"

namespace starwright {

/// Draws a finding's route, gap, lanes and stars over the map. They are only overlays, so the filter, the colours and
/// the route that is being planned stay as they are.
void addEvidenceMarks(ToolFrame& frame, const Finding& finding);

} // namespace starwright
