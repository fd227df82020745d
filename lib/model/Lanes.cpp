#include "model/Lanes.h"

#include <algorithm>

namespace starwright {
namespace {

constexpr std::size_t maxBlockLanes = 8192;

Lane withoutLane(const Lane& lane)
{
    return {lane.first, lane.second, Lane::Kind::None};
}

/// In blocks of one size, so that adding to a full block does not leave a tiny one.
void appendBlocks(QList<QList<Lane>>& blocks, std::span<const Lane> lanes)
{
    for (std::size_t left = (lanes.size() + maxBlockLanes - 1) / maxBlockLanes; left > 0; --left) {
        const std::span<const Lane> part = lanes.first(lanes.size() / left);
        blocks.emplaceBack(part.begin(), part.end());
        lanes = lanes.subspan(part.size());
    }
}

/// `old` with `changes` made. Each change becomes the one that undoes it.
std::vector<Lane> merged(std::span<const Lane> old, std::span<Lane> changes)
{
    std::vector<Lane> lanes;
    lanes.reserve(old.size() + changes.size());
    auto next = old.begin();
    for (Lane& change : changes) {
        for (; next != old.end() && next->pair() < change.pair(); ++next)
            lanes.push_back(*next);
        if (change.kind != Lane::Kind::None)
            lanes.push_back(change);
        change = next != old.end() && next->pair() == change.pair() ? *next++ : withoutLane(change);
    }
    lanes.insert(lanes.end(), next, old.end());
    return lanes;
}

/// A place in a list of blocks.
struct Cursor {
    const QList<QList<Lane>>& blocks;
    qsizetype block = 0;
    qsizetype index = 0;

    /// Null at the end.
    const Lane* lane() const { return block < blocks.size() ? &blocks[block][index] : nullptr; }
    void skipBlock() { ++block, index = 0; }
    void advance()
    {
        if (++index == blocks[block].size())
            skipBlock();
    }
};

} // namespace

Lane Lane::between(StarId from, StarId to, bool isOneWay)
{
    const Way way = !isOneWay ? Way::Both : from < to ? Way::Forward : Way::Backward;
    return {std::min(from, to), std::max(from, to), Kind::Ordinary, way};
}

Lanes::Lanes(std::span<const Lane> lanes)
    : m_size(std::ssize(lanes))
{
    appendBlocks(m_blocks, lanes);
}

Lane Lanes::between(StarId one, StarId other) const
{
    const Lane none = withoutLane(Lane::between(one, other));
    const qsizetype block = firstBlockReaching(none.pair());
    if (block == m_blocks.size())
        return none;
    const Lane& found = *std::ranges::lower_bound(m_blocks[block], none.pair(), {}, &Lane::pair);
    return found.pair() == none.pair() ? found : none;
}

std::vector<Lane> Lanes::startingAt(StarId star) const
{
    std::vector<Lane> lanes;
    for (qsizetype block = firstBlockReaching(Lane{star}.pair());
         block < m_blocks.size() && m_blocks[block].front().first <= star; ++block)
        std::ranges::copy(std::ranges::equal_range(m_blocks[block], star, {}, &Lane::first), std::back_inserter(lanes));
    return lanes;
}

std::vector<Lane> Lanes::changesSince(const Lanes& before) const
{
    std::vector<Lane> changes;
    for (Cursor old{before.m_blocks}, now{m_blocks}; old.lane() || now.lane();) {
        if (old.lane() == now.lane()) {
            old.skipBlock();
            now.skipBlock();
        } else if (!now.lane() || (old.lane() && old.lane()->pair() < now.lane()->pair())) {
            changes.push_back(withoutLane(*old.lane()));
            old.advance();
        } else {
            const bool wasThere = old.lane() && old.lane()->pair() == now.lane()->pair();
            if (!wasThere || *old.lane() != *now.lane())
                changes.push_back(*now.lane());
            if (wasThere)
                old.advance();
            now.advance();
        }
    }
    return changes;
}

void Lanes::exchange(std::span<Lane> changes)
{
    if (changes.empty())
        return;
    QList<QList<Lane>> old = std::exchange(m_blocks, {});
    old.resize(std::max<qsizetype>(old.size(), 1));
    m_size = 0;
    for (const QList<Lane>& block : std::as_const(old)) {
        const auto end = &block == &old.constLast()
                             ? changes.end()
                             : std::ranges::upper_bound(changes, block.back().pair(), {}, &Lane::pair);
        if (end == changes.begin())
            m_blocks.append(block);
        else
            appendBlocks(m_blocks, merged(block, {changes.begin(), end}));
        changes = {end, changes.end()};
    }
    for (const QList<Lane>& block : std::as_const(m_blocks))
        m_size += block.size();
}

qsizetype Lanes::firstBlockReaching(std::int64_t pair) const
{
    const auto lastPair = [](const QList<Lane>& block) { return block.back().pair(); };
    return std::ranges::lower_bound(m_blocks, pair, {}, lastPair) - m_blocks.begin();
}

} // namespace starwright
