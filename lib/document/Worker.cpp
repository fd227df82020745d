#include "document/Worker.h"

#include "core/Background.h"
#include "document/OneThread.h"

namespace starwright {

Worker::Worker()
{
    m_thread.setMaxThreadCount(1);
}

Worker::~Worker()
{
    abandon();
    waitFor(m_thread);
}

void Worker::start(Job job, Fail fail)
{
    abandon();
    m_progress = std::make_shared<Progress>();
    runOnAndReturn(
        m_thread, this,
        [job = std::move(job), progress = m_progress] {
            giveWayToWindow();
            return job(*progress);
        },
        [this, fail = std::move(fail), progress = m_progress](const Result<Finish>& finish) {
            if (progress != m_progress)
                return;
            m_progress.reset();
            if (finish)
                finish.value()();
            else if (fail)
                fail(finish.error());
            else
                qWarning("%s", qUtf8Printable(finish.error().message()));
        });
}

void Worker::abandon()
{
    m_thread.clear();
    if (m_progress)
        std::exchange(m_progress, nullptr)->cancel();
}

} // namespace starwright
