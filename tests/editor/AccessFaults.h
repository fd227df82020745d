#pragma once

#include <QStringList>

class QWidget;

// What keeps some users from a window as it is now. Each function returns a line for each fault.

namespace starwright {

/// Controls for which a screen reader has no name.
QStringList namelessControls(QWidget& window);
/// Presses Tab and Shift+Tab all round, and reports what they miss and where they go against the reading direction.
QStringList tabFaults(QWidget& window);
/// Access keys that two entries of one menu share, or two of the window's controls and menus.
QStringList accessKeyClashes(QWidget& window);
/// Texts that have too little room, and a window that is too large for a screen of 1366 by 768.
QStringList clippedTexts(QWidget& window);

} // namespace starwright
