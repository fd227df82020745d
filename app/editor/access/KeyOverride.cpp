#include "editor/access/KeyOverride.h"

#include <QKeyEvent>

namespace starwright {

KeyOverride::KeyOverride(QObject* control, QList<Qt::Key> keys, std::function<void()> handler)
    : QObject(control)
    , m_keys(std::move(keys))
    , m_handler(std::move(handler))
{
    control->installEventFilter(this);
}

bool KeyOverride::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!m_keys.contains(key.key()) || (key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && !key.isAutoRepeat())
        m_handler();
    return true;
}

} // namespace starwright
