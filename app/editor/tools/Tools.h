#pragma once

// Each group of tools has a file of its name.

namespace starwright {

class ToolBox;
class Workspace;

/// The box, the lasso and the sphere.
void addSelectTools(ToolBox& tools, Workspace& workspace);
/// The handles that move, rotate and scale the selection.
void addTransformTools(ToolBox& tools, Workspace& workspace);
/// The ruler.
void addMeasureTools(ToolBox& tools);

} // namespace starwright
