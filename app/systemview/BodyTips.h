#pragma once

#include "systemview/Orrery.h"
#include "systemview/OrreryCamera.h"

namespace starwright {

/// The body that is drawn under `point` or just beside it; null if there is none. A belt yields to any other body.
const Body* bodyAt(QPointF point, const StarSystem& system, const Orrery& orrery, const OrreryCamera& camera);

/// A body's name, kind, orbit and period, as lines of plain text.
QString describeBody(const StarSystem& system, const Body& body);

} // namespace starwright
