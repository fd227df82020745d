#pragma once

#include "model/Galaxy.h"

// The factions of a chart, and the stars that they hold.

namespace starwright {

/// The most factions that a galaxy can have.
inline constexpr std::size_t maxFactions = 500;

/// A colour, as `#rrggbb`, that shows well on the map and that none of `factions` has.
std::string freshFactionColor(std::span<const Faction> factions);

/// The place in `chart.factions` of the faction of this name, in any case.
Result<std::size_t> findFaction(const Chart& chart, std::string_view name);

/// Who holds a star: 0 for nobody, and else one more than the faction's place in the chart.
using Holder = std::uint16_t;

/// The holder of every row. A row without a star has none.
std::vector<Holder> holdersOfRows(const Galaxy& galaxy);
/// The stars of the faction at this place in the chart.
StarSet starsOfFaction(const Galaxy& galaxy, std::size_t faction);
/// How many stars each Holder has, beginning with the unclaimed ones.
std::vector<std::int64_t> countHoldings(const Galaxy& galaxy);

} // namespace starwright
