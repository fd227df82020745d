#pragma once

#include "view/flight/Streaks.h"

#include <QImage>

namespace starwright {

/// Adds the light of `streaks` to `picture`, which is in `Format_RGB32` and has `scale` pixels for each of theirs.
void paintStreaks(QImage& picture, std::span<const Streak> streaks, double scale);

} // namespace starwright
