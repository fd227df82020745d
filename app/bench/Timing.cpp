#include "bench/Timing.h"

#include <QElapsedTimer>

#include <algorithm>
#include <vector>

namespace starwright {
namespace {

constexpr std::size_t minRounds = 3;
constexpr std::size_t maxRounds = 21;
/// Past the least number of rounds, no more are begun after this long.
constexpr qint64 budgetMs = 2000;
/// Nor is any begun after this long, since so long a round evens out the noise by itself.
constexpr qint64 limitMs = 20'000;

double timeMs(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> times)
{
    std::ranges::sort(times);
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

} // namespace

Timing timeInTurns(const std::function<void()>& ours, const std::function<void()>& baseline,
                   const std::function<void()>& prepare)
{
    std::vector<double> oursMs;
    std::vector<double> baselineMs;
    QElapsedTimer total;
    total.start();
    while (!total.hasExpired(limitMs) && oursMs.size() < (total.hasExpired(budgetMs) ? minRounds : maxRounds)) {
        if (prepare)
            prepare();
        oursMs.push_back(timeMs(ours));
        baselineMs.push_back(timeMs(baseline));
    }
    return {median(oursMs), median(baselineMs)};
}

} // namespace starwright
