#include "core/Background.h"

#include <QThread>

#include <oneapi/tbb/task_arena.h>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace starwright {
namespace {

/// Qt's only lower priority on Linux is the idle class, which gets next to no time while a game is being compiled.
/// Niceness belongs to the thread there: 5 leaves it a quarter of a busy core, and 10 a tenth.
void lowerPriority([[maybe_unused]] int niceness, [[maybe_unused]] QThread::Priority elsewhere)
{
#ifdef Q_OS_LINUX
    if (getpriority(PRIO_PROCESS, 0) < niceness)
        setpriority(PRIO_PROCESS, 0, niceness);
#else
    QThread::currentThread()->setPriority(elsewhere);
#endif
}

} // namespace

void giveWayToWindow()
{
    lowerPriority(5, QThread::LowPriority);
}

void runInBackground(const std::function<void()>& work)
{
    lowerPriority(10, QThread::LowestPriority);
    tbb::task_arena(1).execute(work);
}

} // namespace starwright
