#include "editor/system/WheelSuppressor.h"

#include <QCoreApplication>

namespace starwright {

WheelSuppressor::WheelSuppressor(QObject* parent)
    : QObject(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    // Queued, so that ticks that piled up while the first picture was being made are swallowed too.
    connect(
        &m_pause, &QTimer::timeout, this,
        [this] {
            if (!m_pause.isActive())
                QCoreApplication::instance()->removeEventFilter(this);
        },
        Qt::QueuedConnection);
}

void WheelSuppressor::suppressUntilPause()
{
    QCoreApplication::instance()->installEventFilter(this);
    m_pause.start();
}

bool WheelSuppressor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Wheel && event->type() != QEvent::NativeGesture)
        return false;
    m_pause.start();
    return true;
}

} // namespace starwright
