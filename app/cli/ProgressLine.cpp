#include "cli/ProgressLine.h"

#include "cli/StandardStreams.h"
#include "core/Tr.h"

#include <condition_variable>
#include <cstdio>

namespace starwright::cli {
namespace {

/// Work that is quicker than this shows no progress at all.
constexpr std::chrono::milliseconds redrawInterval{200};

void paint(const std::stop_token& stop, const Progress& progress)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wake;
    int width = 0;
    while (!wake.wait_for(lock, stop, redrawInterval, [&] { return stop.stop_requested(); })) {
        const QString stage = progress.stage();
        if (stage.isEmpty())
            continue;
        const QString line = Tr::tr("%1: %2%").arg(stage).arg(int(100 * progress.fraction()));
        width = std::max(width, int(line.size()));
        std::fprintf(stderr, "\r%s", qUtf8Printable(line.leftJustified(width)));
    }
    if (width > 0)
        std::fprintf(stderr, "\r%*s\r", width, "");
}

} // namespace

ProgressLine::ProgressLine(const Progress& progress)
{
    if (isStandardErrorTerminal())
        m_painter = std::jthread(paint, std::cref(progress));
}

} // namespace starwright::cli
