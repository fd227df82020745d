#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

inline constexpr double minFactionWeight = 0.01;
inline constexpr double maxFactionWeight = 100;
inline constexpr double minReachLy = 0.01;
inline constexpr double maxReachLy = 1e12;

/// Adds a faction as the chart's last. Without a name it is named after its capital, and without a colour it gets one
/// that no other has. Its capital joins it, and is pinned.
Result<Outcome> addFaction(const Galaxy& galaxy, Faction faction);

/// Makes the faction called `name`, in any case, into `faction`. Its stars and the stored queries follow a new name.
/// Its territory stays as it is until it is grown again.
Result<Outcome> changeFaction(const Galaxy& galaxy, std::string_view name, Faction faction);

/// Keeps the chart's stored queries and recorded territories true to a faction that is renamed.
void followFactionRename(Chart& chart, std::string_view oldName, std::string_view newName);

/// Leaves the faction's stars unclaimed, locked ones too. It warns of the stored queries that used the faction.
Result<Outcome> removeFaction(const Galaxy& galaxy, std::string_view name);

} // namespace starwright
