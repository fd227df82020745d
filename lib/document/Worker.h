#pragma once

#include "core/Progress.h"
#include "core/Result.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace starwright {

/// Runs one job at a time off the main thread. Only the latest job counts: starting one abandons the one before.
class Worker : public QObject {
public:
    /// What is left to do on the main thread, such as taking over the result.
    using Finish = std::function<void()>;
    /// It must read only what it has captured by value.
    using Job = std::function<Finish(Progress&)>;
    /// Takes the place of the Finish of a job that has thrown.
    using Fail = std::function<void(const Error&)>;

    Worker();
    ~Worker() override;

    /// Without `fail`, a failure is only logged: that suits a job, such as a preview, for which nothing waits.
    void start(Job job, Fail fail = {});
    /// Cancels the running job, which will neither finish nor fail.
    void abandon();
    bool isBusy() const { return m_progress != nullptr; }
    /// Of the running job; null if there is none.
    Progress* progress() const { return m_progress.get(); }

private:
    std::shared_ptr<Progress> m_progress;
    QThreadPool m_thread;
};

} // namespace starwright
