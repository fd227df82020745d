#pragma once

#include "model/Scope.h"
#include "navigation/Network.h"
#include "ops/Outcome.h"

// Generated lanes. These operations pin nothing, leave hand-made lanes as they are, and lay no lane where one was cut
// by hand.

namespace starwright {

struct GenerateLanes {
    Scope scope;
    NetworkShape shape{};
};

/// Replaces the generated lanes between the scope's stars, and records the network, to be laid over regenerated stars.
Result<Outcome> generateLanes(const Galaxy& galaxy, const GenerateLanes& request, Progress& progress);

/// Removes the generated lanes between the scope's stars, and forgets which were cut by hand.
Result<Outcome> clearLanes(const Galaxy& galaxy, const Scope& scope);

struct JoinIslands {
    StarSet stars;
    bool includesLoneStars = true;
};

/// Lets each of the stars reach every other, heeding one-way lanes, by the shortest two-way lanes between their parts.
Result<Outcome> joinIslands(const Galaxy& galaxy, const JoinIslands& request, Progress& progress);

} // namespace starwright
