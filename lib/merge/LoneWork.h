#pragma once

#include "merge/Sides.h"
#include "ops/lanes/LaneRecords.h"

namespace starwright::merging {

/// Tells, of two copies that differ and have no known base, whether only one of them shows work at that place.
/// Each function gives that side, or none if both do or neither does.
class LoneWork {
public:
    /// The galaxies must outlive it.
    LoneWork(const Galaxy& ours, const Galaxy& theirs);

    /// In the values of `fields`, by their places in their field table, of a star that both have.
    std::optional<MergeSide> inStar(StarId star, std::span<const Field> fields) const;
    /// A drawn lane is work, and so is a cut that the chart remembers.
    std::optional<MergeSide> inLane(const Lane& ours, const Lane& theirs) const;

    /// In the item `key`. One that the other side has under a new name was renamed, which only the designer can judge.
    template <Collection Items>
    static std::optional<MergeSide> inItem(const std::string& key, const ItemsByKey<Items>& ours,
                                           const ItemsByKey<Items>& theirs)
    {
        const auto isNewIn = [&](const ItemsByKey<Items>& side, const ItemsByKey<Items>& other) {
            if (!side.find(key) || other.find(key))
                return false;
            if constexpr (requires { side.find(key)->name; }) {
                return std::ranges::none_of(other.items, [&](const auto& rival) {
                    auto renamed = *side.find(key);
                    renamed.name = rival.second->name;
                    return !side.find(rival.first) && renamed == *rival.second;
                });
            } else {
                return true;
            }
        };
        return loneSide(isNewIn(ours, theirs), isNewIn(theirs, ours));
    }

    static std::optional<MergeSide> loneSide(bool isInOurs, bool isInTheirs);

private:
    const Galaxy& m_ours;
    const Galaxy& m_theirs;
    CutPairs m_ourCuts;
    CutPairs m_theirCuts;
};

} // namespace starwright::merging
