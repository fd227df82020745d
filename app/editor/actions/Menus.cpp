#include "editor/actions/Menus.h"

#include <QMenu>

namespace starwright {

QString menuText(const QString& text)
{
    return text.simplified().replace(u'&', QStringLiteral("&&"));
}

void fillWhenOpened(QMenu* menu, const QString& ifEmpty, std::function<void()> fill)
{
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, ifEmpty, fill = std::move(fill)] {
        menu->clear();
        fill();
        if (menu->isEmpty())
            menu->addAction(ifEmpty)->setEnabled(false);
    });
}

} // namespace starwright
