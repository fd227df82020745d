#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"
#include "editor/dialogs/Operations.h"
#include "editor/shell/Workspace.h"
#include "editor/tools/BrushOptions.h"
#include "editor/tools/BrushTool.h"
#include "editor/tools/ToolBox.h"

#include <QMenu>

namespace starwright {

void addBrushActions(ActionRegistry& actions, Workspace& workspace, ToolBox& tools)
{
    auto* options = new BrushOptions(workspace, &tools);
    QObject::connect(options, &BrushOptions::changed, &tools, &ToolBox::refresh);
    const auto finish = [&](const Result<BrushStars>& request) {
        performOperation(workspace, tools.window(), Tr::tr("Brushing"), [&](const Galaxy& galaxy, Progress& progress) {
            return request ? brushStars(galaxy, request.value(), progress) : request.error();
        });
    };
    const auto add = [&](Brush brush, const ActionRegistry::Spec& spec) {
        BrushTool::Host host{[options] { return options->tip(); }, [=] { return options->request(brush); }, finish,
                             [&tools] { tools.refresh(); }};
        const QAction* action =
            tools.add(spec, std::make_unique<BrushTool>(brush, std::move(host)), options->widgets(brush));
        QObject::connect(action, &QAction::triggered, options, &BrushOptions::fitRadiusToView);
    };

    tools.addSeparator();
    add(Brush::Scatter, {"tool-scatter", Tr::tr("Sca&tter"), Tr::tr("Brush in new stars"), {Qt::Key_B}});
    add(Brush::Thin, {"tool-thin",
                      Tr::tr("T&hin"),
                      Tr::tr("Brush away a share of the stars, but never pinned ones"),
                      {Qt::SHIFT | Qt::Key_B}});
    add(Brush::Erase, {"tool-erase",
                       Tr::tr("&Erase"),
                       Tr::tr("Brush away stars, leaving a gap that regenerating keeps empty"),
                       {Qt::Key_X}});
    add(Brush::Paint, {"tool-paint",
                       Tr::tr("Pa&int"),
                       Tr::tr("Brush a faction or any other value onto stars"),
                       {Qt::SHIFT | Qt::Key_P}});

    constexpr double sizeStep = 1.25;
    QMenu* menu = actions.menu(Menu::Tools);
    actions.add(menu, {"smaller-brush", Tr::tr("Smaller Brush"), Tr::tr("Shrink the brush"), {Qt::Key_BracketLeft}},
                [options] { options->scaleRadius(1 / sizeStep); });
    actions.add(menu, {"larger-brush", Tr::tr("Larger Brush"), Tr::tr("Enlarge the brush"), {Qt::Key_BracketRight}},
                [options] { options->scaleRadius(sizeStep); });
}

} // namespace starwright
