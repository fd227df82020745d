#pragma once

#include "model/Galaxy.h"
#include "ops/Outcome.h"

namespace starwright {

struct DrawLane {
    Row from = 0;
    Row to = 0;
    bool isOneWay = false;
    bool isWormhole = false;
};

/// Joins two stars by hand, in place of any lane between them, and so pins them. A locked star refuses.
Result<Outcome> drawLane(const Galaxy& galaxy, const DrawLane& request);

/// Cuts whatever joins the pairs of `lanes`, and keeps generated lanes from coming back there. Those of locked stars
/// are passed over. It fails if that leaves nothing to cut.
Result<Outcome> cutLanes(const Galaxy& galaxy, const std::vector<Lane>& lanes);

} // namespace starwright
