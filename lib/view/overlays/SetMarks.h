#pragma once

#include "view/overlays/OverlayFrame.h"

// Overlays for sets of stars of any size. Where a set crowds the screen, an even scatter of its stars is marked.

namespace starwright {

/// Marks a selection of more than one star: with rings if few are in view, and else with dots.
void addSelectedStars(OverlayFrame& frame);

/// Puts a small pin or padlock beside pinned and locked stars. In a crowd it would hide them, and where most of a
/// galaxy's stars have one, as in an imported catalogue, it says little. There only the stars in `named` show theirs.
void addPinsAndLocks(OverlayFrame& frame, std::span<const Row> named);

} // namespace starwright
