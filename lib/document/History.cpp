#include "document/History.h"

namespace starwright {
namespace {

void merge(GalaxyChange& total, const GalaxyChange& change, const FieldTable& fields)
{
    total.rows |= change.rows;
    total.lanes |= change.lanes;
    total.chart |= change.chart;
    total.fieldTable |= change.fieldTable;
    if (change.fields.contains(Field::Id))
        total.fields.insertAll();
    for (const FieldInfo& info : fields) {
        if (change.fields.contains(info.field))
            total.fields.insert(info.field);
    }
}

} // namespace

History::History(std::size_t maxBytes)
    : m_maxBytes(maxBytes)
{
}

void History::push(ChangeSet undoRecord)
{
    for (; canRedo(); m_steps.pop_back())
        m_bytes -= m_steps.back().bytes;

    const std::size_t bytes = undoRecord.byteSize();
    m_steps.push_back({QSharedDataPointer(new Record{{}, std::move(undoRecord)}), bytes, ++m_newestState});
    m_bytes += bytes;

    for (; m_bytes > m_maxBytes && m_steps.size() > 1; m_steps.pop_front()) {
        m_bytes -= m_steps.front().bytes;
        m_oldestState = m_steps.front().state;
    }
    m_done = m_steps.size();
}

std::size_t History::bytesTo(std::size_t position) const
{
    std::size_t bytes = 0;
    for (std::size_t index = std::min(position, m_done); index < std::max(position, m_done); ++index)
        bytes += m_steps[index].bytes;
    return bytes;
}

GalaxyChange History::travel(Galaxy& galaxy, std::size_t position, Progress& progress)
{
    progress.begin({}, std::int64_t(bytesTo(position)));
    GalaxyChange total;
    while (m_done != position) {
        Step& step = m_steps[position < m_done ? --m_done : m_done++];
        const GalaxyChange change = galaxy.swap(step.record->changes);
        merge(total, change, galaxy.fields());
        progress.advance(std::int64_t(step.bytes));
    }
    return total;
}

} // namespace starwright
