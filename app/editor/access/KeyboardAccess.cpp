#include "editor/access/KeyboardAccess.h"

#include "editor/access/ControlNames.h"
#include "editor/access/FocusRing.h"
#include "editor/access/ReadingOrder.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QButtonGroup>
#include <QKeyEvent>

namespace starwright {
namespace {

/// Qt leaves one Tab stop in a group of buttons, which suits only those that exclude each other.
void restoreStops(const QWidget& focus)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&focus);
    if (!button || !button->group() || button->group()->exclusive())
        return;
    for (QAbstractButton* other : button->group()->buttons())
        other->setFocusPolicy(button->focusPolicy());
}

/// Qt moves nothing if only containers lie between the two, though Tab stops at a container that has a focus proxy.
/// Turning the pair round first makes sure of the move.
void link(QWidget* first, QWidget* second)
{
    QWidget::setTabOrder(second, first); // NOLINT(readability-suspicious-call-argument): turned round on purpose.
    QWidget::setTabOrder(first, second);
}

/// Puts the neighbour of the focus next to it in Qt's chain. Qt still decides whether the key moves the focus, since a
/// table or a text may use it.
void prepareTab(const QKeyEvent& key)
{
    QWidget* focus = QApplication::focusWidget();
    if (!focus || (key.key() != Qt::Key_Tab && key.key() != Qt::Key_Backtab))
        return;
    restoreStops(*focus);
    const QList<QWidget*> controls = controlsInReadingOrder(*focus->window(), focus);
    const qsizetype place = controls.indexOf(focus);
    if (place < 0 || controls.size() < 2)
        return;
    if (key.key() == Qt::Key_Backtab || key.modifiers().testFlag(Qt::ShiftModifier))
        link(controls[(place + controls.size() - 1) % controls.size()], focus);
    else
        link(focus, controls[(place + 1) % controls.size()]);
}

/// Whether a control needs a key that is also one of the window's shortcuts.
bool needsKey(const QWidget& control, const QKeyEvent& key)
{
    return key.keyCombination() == QKeyCombination(Qt::Key_Home)
           && (qobject_cast<const QAbstractItemView*>(&control) || qobject_cast<const QAbstractSlider*>(&control));
}

} // namespace

KeyboardAccess::KeyboardAccess(QApplication& application)
    : QObject(&application)
{
    application.installEventFilter(this);
}

bool KeyboardAccess::eventFilter(QObject* watched, QEvent* event)
{
    auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget)
        return false;
    switch (event->type()) {
    case QEvent::Show:
        nameControl(*widget);
        break;
    case QEvent::ShortcutOverride:
        m_isOnKeys = true;
        if (!needsKey(*widget, *static_cast<QKeyEvent*>(event)))
            break;
        event->accept();
        return true;
    case QEvent::KeyPress:
        prepareTab(*static_cast<QKeyEvent*>(event));
        break;
    case QEvent::MouseButtonPress:
        m_isOnKeys = m_showsFocus = false;
        ring(nullptr);
        break;
    case QEvent::FocusIn: {
        nameControl(*widget);
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        m_showsFocus |= m_isOnKeys && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason);
        if (m_showsFocus && widget == QApplication::focusWidget() && widget->window()->windowType() != Qt::Popup) {
            scrollTo(*widget);
            ring(widget);
        }
        break;
    }
    case QEvent::FocusOut:
        ring(nullptr);
        break;
    default:
        break;
    }
    return false;
}

void KeyboardAccess::ring(QWidget* control)
{
    // The ring moves from window to window, and goes with the one that it is in.
    if (control && !m_ring)
        m_ring = new FocusRing(control);
    if (m_ring)
        m_ring->setWidget(control);
}

} // namespace starwright
