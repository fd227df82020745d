#include "WorkingDayTest.h"

namespace starwright {

void WorkingDayTest::init()
{
    if (m_hasFailed)
        QSKIP("An earlier step has failed.");
    if (!m_designer)
        m_designer = std::make_unique<Designer>();
    activate(m_designer->window);
}

void WorkingDayTest::cleanup()
{
    m_hasFailed = m_hasFailed || QTest::currentTestFailed();
}

} // namespace starwright

EDITOR_TEST_MAIN(starwright::WorkingDayTest)
