#include "editor/saving/DeferredStep.h"

#include "editor/dialogs/JobDialog.h"

#include <QApplication>

namespace starwright {

DeferredStep::DeferredStep()
{
    m_timer.setInterval(200);
    m_timer.callOnTimeout([this] { runIfIdle(); });
}

void DeferredStep::runWhenIdle(std::function<void()> step)
{
    m_step = std::move(step);
    m_timer.start();
    runIfIdle();
}

void DeferredStep::runNow()
{
    m_timer.stop();
    if (const std::function<void()> step = std::exchange(m_step, {}))
        step();
}

void DeferredStep::cancel()
{
    m_timer.stop();
    m_step = {};
}

void DeferredStep::runIfIdle()
{
    if (QApplication::mouseButtons() == Qt::NoButton && !QApplication::activeModalWidget()
        && !QApplication::activePopupWidget() && !isWaitingForJob())
        runNow();
}

} // namespace starwright
