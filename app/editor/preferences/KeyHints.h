#pragma once

#include <QString>

#include <functional>

class QWidget;

// Texts that name a command's key, which the user may have changed.

namespace starwright {

/// The key that the command `id` has now, or its title if it has none. Empty until the command has been made.
QString keyOf(const char* id);

/// Calls `showKeys` whenever `owner` comes into sight and whenever its window gets the keyboard back, as it does from
/// the preferences.
void followKeys(QWidget* owner, std::function<void()> showKeys);

} // namespace starwright
