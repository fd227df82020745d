#pragma once

namespace starwright {

/// Whether the user has asked to do without streaks and glides. It is remembered from one run to the next.
bool isMotionReduced();
void setMotionReduced(bool isReduced);

} // namespace starwright
