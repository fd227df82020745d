#pragma once

#include "core/Progress.h"
#include "core/Result.h"

#include <functional>

class QWidget;

namespace starwright {

class Worker;

/// Runs `work` on a worker, and returns when it has. Meanwhile the window keeps drawing but takes no input, and if the
/// work is not over in a moment, a dialog shows its progress and offers to cancel it. It fails if `work` throws.
Result<Done> runWithDialog(QWidget* parent, const QString& title, const std::function<void(Progress&)>& work);

/// Waits in the same way for a `worker` that is already busy, until it no longer is.
void waitWithDialog(QWidget* parent, const QString& title, const Worker& worker);

/// Whether the window is waiting for a job, with or without its dialog. The galaxy must not change meanwhile.
bool isWaitingForJob();

/// `runWithDialog` for work that returns a Result.
template <class Work>
auto runJob(QWidget* parent, const QString& title, Work work)
{
    std::optional<std::invoke_result_t<Work, Progress&>> result;
    const Result<Done> done = runWithDialog(parent, title, [&](Progress& progress) { result = work(progress); });
    return done ? std::move(*result) : done.error();
}

} // namespace starwright
