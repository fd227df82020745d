#pragma once

#include <QString>

#include <functional>

class QMenu;

// Menus that list the user's own things.

namespace starwright {

/// `text` as it must be given to a menu, which would take an ampersand for a mnemonic and a tab for a shortcut.
QString menuText(const QString& text);

/// Has `fill` add the entries of `menu` each time that it opens. If it adds none, the menu says `ifEmpty`.
void fillWhenOpened(QMenu* menu, const QString& ifEmpty, std::function<void()> fill);

} // namespace starwright
