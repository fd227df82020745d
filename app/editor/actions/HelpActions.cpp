#include "core/Tr.h"
#include "editor/actions/ActionRegistry.h"
#include "editor/actions/Actions.h"

#include <QMenu>
#include <QMessageBox>

namespace starwright {
namespace {

using namespace Qt::StringLiterals;

void showControls(QWidget* window)
{
    const QList<std::pair<QString, QString>> controls{
        {Tr::tr("Orbit"), Tr::tr("Drag, or in any tool middle-drag, Alt and drag, or the arrow keys")},
        {Tr::tr("Pan"), Tr::tr("Right-drag, Shift and drag or scroll, or W, A, S, D")},
        {Tr::tr("Zoom"), Tr::tr("Scroll, pinch, or + and −")},
        {Tr::tr("Select and centre"), Tr::tr("Click a star, or Enter for the one nearest the centre")},
        {Tr::tr("Select and stay"), Tr::tr("Alt and click")},
        {Tr::tr("Select several"), Tr::tr("Shift and click adds, and Ctrl and click adds or removes")},
        {Tr::tr("Leave a tool"), Tr::tr("Esc")},
        {Tr::tr("Enter a system"), Tr::tr("Double-click a star, keep zooming on it, or E")},
        {Tr::tr("Leave a system"), Tr::tr("Esc, or keep zooming out")},
        {Tr::tr("In a system"), Tr::tr("Click a body to select it, F to go close, Space to play time")},
        {Tr::tr("More"), Tr::tr("Right-click. The menus show every other key.")},
    };
    QString rows;
    for (const auto& [what, how] : controls)
        rows += u"<tr><td><b>%1</b></td><td nowrap>%2</td></tr>"_s.arg(what.toHtmlEscaped(), how.toHtmlEscaped());
    QMessageBox(QMessageBox::NoIcon, Tr::tr("Map Controls"), u"<table cellpadding=5>%1</table>"_s.arg(rows),
                QMessageBox::Ok, window)
        .exec();
}

} // namespace

void addHelpActions(ActionRegistry& actions, QWidget* window)
{
    QMenu* menu = actions.menu(Menu::Help);
    actions.add(
        menu,
        {"controls", Tr::tr("Map &Controls"), Tr::tr("How to move with the mouse, a trackpad or keys"), {Qt::Key_F1}},
        [window] { showControls(window); });
    actions.add(menu, {"about", Tr::tr("&About Starwright"), Tr::tr("The version and the licence")}, [window] {
        QMessageBox::about(window, Tr::tr("About Starwright"),
                           Tr::tr("Starwright %1\nA desktop editor for galaxies, under the MIT licence.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace starwright
