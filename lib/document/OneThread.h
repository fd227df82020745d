#pragma once

#include "core/HandOver.h"
#include "core/Result.h"

#include <QThreadPool>

#include <memory>
#include <optional>

// The ways in which work goes to a pool of one thread, and comes back.

namespace starwright {

/// `attempt` for the top of a thread, where even an unforeseen exception must not end the program and its unsaved work.
template <class Work>
Result<std::invoke_result_t<Work&>> attemptOnThread(Work& work)
{
    try {
        return attempt(work);
    } catch (const std::exception& unforeseen) {
        return Error(Tr::tr("Starwright met a fault of its own (%1).").arg(QString::fromUtf8(unforeseen.what())));
    }
}

/// Runs `work` after all that `thread` was given before. Nobody learns whether it failed.
template <class Work>
void runOn(QThreadPool& thread, Work work)
{
    thread.start(HandedOver([&thread, work = std::optional(std::move(work))]() mutable {
        auto once = [&] {
            (*work)();
            return Done();
        };
        noteTaken(&thread);
        std::ignore = attemptOnThread(once);
        work.reset();
        noteGiven(&thread);
    }));
}

/// Runs `job` likewise. Then, on the thread of `receiver`, which must outlive the job, `finish` gets a Result with what
/// it has returned or thrown.
///
/// What the job has captured goes back too. Were a snapshot dropped on `thread`, an edit might find a block unshared
/// and write to it, and Qt's test for sharing does not order that write after the job's reads.
template <class Job, class Finish>
void runOnAndReturn(QThreadPool& thread, QObject* receiver, Job job, Finish finish)
{
    runOn(thread, [receiver, job = std::optional(std::move(job)), finish = std::move(finish)]() mutable {
        auto result = attemptOnThread(*job);
        QMetaObject::invokeMethod(receiver, HandedOver([job = std::move(job), finish = std::move(finish),
                                                        result = std::move(result)]() mutable {
                                      job.reset();
                                      finish(result);
                                  }));
    });
}

/// Not Qt's global pool, which is gone once an application has ended.
inline QThreadPool& freeingPool()
{
    static QThreadPool pool;
    return pool;
}

/// Lets go of something that may be the last to hold gigabytes, whose freeing would stall the window.
template <class Large>
void freeOffThread(Large large)
{
    runOn(freeingPool(), [held = std::make_shared<Large>(std::move(large))] {});
}

/// Waits until `thread` has done all that it was given.
inline void waitFor(QThreadPool& thread)
{
    thread.waitForDone();
    noteTaken(&thread);
}

} // namespace starwright
