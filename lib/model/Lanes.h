#pragma once

#include "model/StarId.h"

#include <QList>

#include <span>
#include <vector>

namespace starwright {

/// What joins a pair of stars. A pair has at most one, and `first` has the lower id.
struct Lane {
    /// `None` stands for the lack of a lane, in a change that cuts one.
    enum class Kind : std::uint8_t { None, Ordinary, Wormhole };
    /// `Forward` is from `first` to `second` only.
    enum class Way : std::uint8_t { Both, Forward, Backward };

    StarId first{};
    StarId second{};
    Kind kind = Kind::Ordinary;
    Way way = Way::Both;
    bool isHandMade = false; ///< Drawn or imported, not generated. It pins both stars.

    /// An ordinary, generated lane, whichever of the two different stars has the lower id.
    static Lane between(StarId from, StarId to, bool isOneWay = false);

    /// Lanes are sorted by this.
    std::int64_t pair() const { return std::int64_t(first) << 32 | std::int64_t(second); }
    bool leadsFrom(StarId end) const { return way != (end == first ? Way::Backward : Way::Forward); }

    bool operator==(const Lane&) const = default;
};

/// A galaxy's lanes, sorted by pair. They lie in shared blocks, so a copy is cheap and an edit copies little.
class Lanes {
public:
    Lanes() = default;
    /// They must be sorted by pair, with no pair twice.
    explicit Lanes(std::span<const Lane> lanes);

    std::int64_t size() const { return m_size; }
    /// None is empty.
    const QList<QList<Lane>>& blocks() const { return m_blocks; }
    /// Its kind is `None` if the two are not joined.
    Lane between(StarId one, StarId other) const;
    /// The lanes whose `first` is `star`.
    std::vector<Lane> startingAt(StarId star) const;
    /// The changes that turn `before` into these lanes. Blocks that the two share are not read.
    std::vector<Lane> changesSince(const Lanes& before) const;

    template <class Visit>
    void forEach(Visit visit) const
    {
        for (const QList<Lane>& block : m_blocks) {
            for (const Lane& lane : block)
                visit(lane);
        }
    }

    /// Gives each pair of `changes` its new lane, and leaves the old one there. They must be sorted as for a new list.
    void exchange(std::span<Lane> changes);

private:
    qsizetype firstBlockReaching(std::int64_t pair) const;

    QList<QList<Lane>> m_blocks;
    std::int64_t m_size = 0;
};

} // namespace starwright
