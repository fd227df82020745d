#pragma once

#include "view/overlays/OverlayFrame.h"

namespace starwright {

/// Chooses the stars whose names are shown: the brightest as seen from the camera, and only matches under a filter.
///
/// It remembers its last choice. A label that is showing outranks one that is not, and needs less room to stay than
/// to appear, so names do not flicker as the camera moves.
class StarLabels {
public:
    /// The most labels on a map, which is about what people can read at a glance.
    static constexpr std::size_t budget = 72;

    /// Adds the labels, leaving out the stars in `named`, which have theirs already. Returns the labelled stars.
    const std::vector<Row>& add(OverlayFrame& frame, std::span<const Row> named);
    /// To be called when rows come to mean other stars.
    void forget() { m_shown.clear(); }

private:
    std::vector<Row> m_shown;
};

/// From 0, where single stars are what one looks at, to 1, where thousands share each label.
double crowdingOf(const OverlayFrame& frame);

/// Adds to `lines` one that leads from a placed label to `gapPx` short of its star, to show which star is meant.
void addTick(Overlay& lines, const Stamp& label, double gapPx, QRgb color);

/// Puts `stamp` beside a star, at least `clearancePx` from it, on the first side that has room. False if none has.
bool placeBeside(OverlayFrame& frame, Stamp& stamp, Row star, double clearancePx, double gapPx, int sides);

} // namespace starwright
