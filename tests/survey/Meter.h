#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <ctime>

namespace starwright {

/// Runs the event loop for a while.
void idleFor(int milliseconds);

/// What the process spends while one of these exists, as seen by a quick timer on the main thread. Linux only.
class Meter {
public:
    Meter();

    /// Runs the event loop until no thread has worked for a moment, and no job is being waited for.
    void awaitQuiet() const;

    /// The time in which some thread worked. So it leaves out the pauses between a user's steps.
    double busySeconds() const { return m_busyMs / 1000; }
    /// The longest that the main thread stayed away from its event loop.
    double stallMs() const { return m_stallMs; }
    static int peakMegabytes();

private:
    void tick();

    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    QElapsedTimer m_sinceBusy;
    std::clock_t m_clockAtTick = std::clock();
    double m_busyMs = 0;
    double m_stallMs = 0;
};

} // namespace starwright
