#include "editor/access/KeyAnswer.h"

#include <QKeyEvent>

namespace starwright {

KeyAnswer::KeyAnswer(QObject* control, QList<Qt::Key> keys, std::function<void()> answer)
    : QObject(control)
    , m_keys(std::move(keys))
    , m_answer(std::move(answer))
{
    control->installEventFilter(this);
}

bool KeyAnswer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!m_keys.contains(key.key()) || (key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && !key.isAutoRepeat())
        m_answer();
    return true;
}

} // namespace starwright
