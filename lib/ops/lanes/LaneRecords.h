#pragma once

#include "navigation/Network.h"
#include "ops/Draft.h"

// What the chart's passes remember of lanes: the networks that were generated or cleared, and the cuts made by hand.

namespace starwright {

inline constexpr std::string_view lanesPass = "lanes";

/// The record of a network, or without a shape that of a clearing.
Pass networkPass(const std::optional<NetworkShape>& shape);
/// The reverse. It throws if a setting is bad.
std::optional<NetworkShape> networkShapeOf(const Pass& pass);

/// The ordinary, generated lane that has this `Lane::pair`.
inline Lane laneOfPair(std::int64_t pair)
{
    return {StarId(pair >> 32), StarId(pair & INT32_MAX)};
}

/// The `Lane::pair` of each lane that was cut by hand.
using CutPairs = std::set<std::int64_t>;

CutPairs cutPairsOf(const Chart& chart);
/// `chart` with no record of any cut.
Chart withoutCutPairs(Chart chart);
/// Makes these the chart's cuts, less any of a star that is gone.
void recordCutPairs(Draft& draft, const CutPairs& cuts);
/// Lets generated lanes come back between any two of `stars`.
void forgetCutsAmong(Draft& draft, const StarSet& stars);

/// Bars the pairs that were cut by hand, and those with a hand-made lane that leads only one way, on which a connected
/// network must not rely. `galaxy` must outlive it.
IsBarred handBars(const Galaxy& galaxy);

} // namespace starwright
