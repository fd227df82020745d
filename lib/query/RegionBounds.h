#pragma once

#include "query/Region.h"
#include "query/Volume.h"

namespace starwright {

/// A box that holds all of `region`, seen from above. It may be larger than need be, and infinite.
PlaneBox boundsOf(const Region& region);

} // namespace starwright
