#pragma once

#include "model/Galaxy.h"

namespace starwright {

/// A `sampleGalaxy` of at least two stars, with something in every part of its chart, and random factions, tags and
/// custom values. The fields are `motto`, `tier` (1 to 5), `security` (0 to 1), `visited`, `economy` (mining, trade or
/// "a,\"b\""), `banner` (a colour), `giver` (a star) and the private `秘密`.
Galaxy designedGalaxy(Row count, std::uint64_t seed = 1);

} // namespace starwright
