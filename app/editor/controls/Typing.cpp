#include "editor/controls/Typing.h"

#include <QKeyEvent>
#include <QWidget>

#include <utility>

namespace starwright {

Typing::Typing(Host host)
    : m_host(std::move(host))
{
}

void Typing::watch(QWidget& control)
{
    control.installEventFilter(this);
}

QString Typing::settle()
{
    return std::exchange(m_valueText, m_host.text());
}

bool Typing::eventFilter(QObject* /*control*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        m_host.commit();
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    // The control does not get to claim the key, so the window's action runs.
    const QKeyEvent& key = *static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride && !isUnderWay()
        && (key.matches(QKeySequence::Undo) || (key.matches(QKeySequence::Redo) && !m_host.canRedo())))
        return true;
    if (key.key() != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        m_host.drop();
    return true;
}

} // namespace starwright
