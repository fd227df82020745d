#pragma once

#include "editor/shell/Theme.h"

#include <QToolButton>

namespace starwright {

/// A button that shows one of our icons, and tells what it does in its tooltip.
inline QToolButton* makeIconButton(const char* id, const char* icon, const QString& help)
{
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setIcon(themeIcon(icon));
    button->setIconSize({20, 20});
    button->setAccessibleName(help);
    button->setToolTip(help);
    return button;
}

} // namespace starwright
