#pragma once

#include "view/tools/Tool.h"

// The pieces from which tools draw themselves.

namespace starwright {

/// A line through `points`.
Overlay lineThrough(std::span<const Anchor> points, QRgb color, double widthPx);

/// A circle in the galaxy. The axes are of length 1 and at right angles; those by default lay it level.
Overlay circleRound(const Vec3& center, double radiusLy, QRgb color, double widthPx, const Vec3& firstAxis = {1, 0, 0},
                    const Vec3& secondAxis = {0, 1, 0});

/// A diamond with a dark edge at each of `positions`.
Overlay dotsAt(std::span<const Vec3> positions, double radiusPx, QRgb color);

/// Adds lines with a dark edge, which keeps them clear against the core.
void addEdged(ToolFrame& frame, Overlay lines);

/// Adds lines of text on a plate beside `point`, on whichever side has room. The first line is the strongest.
void addTag(ToolFrame& frame, ScreenPoint point, const QStringList& lines);

} // namespace starwright
