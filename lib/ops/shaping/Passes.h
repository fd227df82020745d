#pragma once

#include "core/Progress.h"
#include "ops/Draft.h"

namespace starwright {

struct PassTargets {
    StarSet newcomers;     ///< They get every pass.
    StarSet renamed{};     ///< Old stars that get only the names.
    StarSet restationed{}; ///< Old stars that get only the stations.
};

/// Gives fresh names to the newcomers and the renamed, and lays the chart's territories, stations, names and lanes.
/// `seed` varies the names and stations. A pass that no longer works, say because its query names a star that is gone,
/// is left out with a warning.
void nameAndLayPasses(Draft& draft, const PassTargets& targets, std::uint64_t seed, Report& report, Progress& progress);

} // namespace starwright
