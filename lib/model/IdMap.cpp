#include "model/IdMap.h"

#include <algorithm>
#include <utility>

namespace starwright {

void IdMap::extend(const Column<std::int32_t>& ids, Row firstRow)
{
    const qsizetype oldRuns = m_runs.size();
    for (Row row = firstRow; row < ids.size();) {
        Run run{.firstId = ids[row], .firstRow = row, .count = 0};
        for (; row < ids.size() && ids[row] == std::int64_t{run.firstId} + run.count; ++row)
            ++run.count;
        m_runs.append(run);
    }
    const auto newRuns = m_runs.begin() + oldRuns;
    std::ranges::sort(newRuns, m_runs.end(), {}, &Run::firstId);
    std::ranges::inplace_merge(m_runs.begin(), newRuns, m_runs.end(), {}, &Run::firstId);
}

std::optional<Row> IdMap::find(StarId id) const
{
    const Run* run = runBefore(id);
    if (!run)
        return std::nullopt;
    const auto offset = Row(std::int32_t(id) - run->firstId);
    return offset < run->count ? std::optional(run->firstRow + offset) : std::nullopt;
}

std::vector<Row> IdMap::findAll(std::span<const StarId> ids) const
{
    std::vector<Row> rows(ids.size());
    std::ranges::transform(ids, rows.begin(), [this, run = Run{}](StarId id) mutable {
        if (const std::int32_t offset = std::int32_t(id) - run.firstId;
            offset < 0 || std::cmp_greater_equal(offset, run.count))
            run = *runBefore(id);
        return run.firstRow + Row(std::int32_t(id) - run.firstId);
    });
    return rows;
}

bool IdMap::containsAny(IdRange range) const
{
    const Run* run = runBefore(range.last);
    return run && std::int64_t{run->firstId} + run->count > std::int32_t(range.first);
}

const IdMap::Run* IdMap::runBefore(StarId id) const
{
    const auto after = std::ranges::upper_bound(m_runs, std::int32_t(id), {}, &Run::firstId);
    return after == m_runs.begin() ? nullptr : &*(after - 1);
}

} // namespace starwright
