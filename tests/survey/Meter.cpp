#include "Meter.h"

#include "editor/dialogs/JobDialog.h"

#include <QEventLoop>

#include <algorithm>
#include <fstream>
#include <utility>

namespace starwright {
namespace {

constexpr int tickMs = 4;
/// Longer than the editor waits for more typing before it starts on a preview.
constexpr int quietMs = 450;

} // namespace

void idleFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

Meter::Meter()
{
    std::ofstream("/proc/self/clear_refs") << 5; // Forgets the peak of memory.
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { tick(); });
    m_timer.start(tickMs);
    m_sinceTick.start();
    m_sinceBusy.start();
}

void Meter::awaitQuiet() const
{
    idleFor(quietMs);
    while (!m_sinceBusy.hasExpired(quietMs))
        idleFor(20);
}

int Meter::peakMegabytes()
{
    std::ifstream status("/proc/self/status");
    int kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:")
            status >> kilobytes;
    }
    return kilobytes / 1024;
}

void Meter::tick()
{
    const double elapsedMs = double(m_sinceTick.nsecsElapsed()) / 1e6;
    const std::clock_t clock = std::clock();
    const double workMs = 1000.0 * double(clock - std::exchange(m_clockAtTick, clock)) / CLOCKS_PER_SEC;
    m_sinceTick.start();
    m_stallMs = std::max(m_stallMs, elapsedMs);
    if (workMs > elapsedMs / 2 || isWaitingForJob()) {
        m_busyMs += elapsedMs;
        m_sinceBusy.start();
    }
}

} // namespace starwright
