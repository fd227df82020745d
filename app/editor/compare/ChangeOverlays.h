#pragma once

#include "editor/compare/ChangeMarks.h"
#include "view/tools/Tool.h"

namespace starwright {

/// Draws each kind of mark in a shape and a colour of its own, and their legend at the top right.
void addChangeOverlays(ToolFrame& frame, const ChangeMarks& marks);

} // namespace starwright
