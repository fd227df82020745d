#include "editor/tools/ToolBox.h"
#include "editor/tools/Tools.h"
#include "view/tools/RulerTool.h"

namespace starwright {

void addMeasureTools(ToolBox& tools)
{
    tools.addSeparator();
    tools.add({"tool-ruler", Tr::tr("R&uler"), Tr::tr("Measure between stars or points"), {Qt::Key_U}},
              std::make_unique<RulerTool>());
}

} // namespace starwright
