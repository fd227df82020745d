#pragma once

#include <QTimer>

#include <functional>

namespace starwright {

/// Holds back something that comes unbidden until the designer is in no drag, menu, dialog or job.
class DeferredStep {
public:
    DeferredStep();

    /// Runs `step` now if it can, and otherwise as soon as it can. It takes the place of any step that is waiting.
    void runWhenIdle(std::function<void()> step);
    bool isWaiting() const { return bool(m_step); }
    /// Runs the step that is waiting, whatever is going on.
    void runNow();
    void cancel();

private:
    void runIfIdle();

    std::function<void()> m_step;
    QTimer m_timer;
};

} // namespace starwright
