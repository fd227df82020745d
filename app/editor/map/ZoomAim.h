#pragma once

#include "view/overlays/Overlay.h"

namespace starwright {

class MapPicker;
class Workspace;

/// What a zoom is heading for: the star whose name or dot was under the cursor when it began, or else a place.
///
/// A star that has a label wins over its faint neighbours, and the aim survives a tremble of the hand.
class ZoomAim {
public:
    /// `overlays` are those on screen, at any time.
    ZoomAim(Workspace& workspace, const MapPicker& picker, const std::vector<Overlay>& overlays);

    /// The point to zoom toward. It aims anew if the cursor has moved away, or the map has moved under it.
    Vec3 anchorAt(ScreenPoint cursor);
    /// The star at the last anchor, if there is one.
    std::optional<Row> star() const { return m_aim ? m_aim->star : std::nullopt; }
    void forget() { m_aim.reset(); }

private:
    struct Aim {
        ScreenPoint cursor;
        Vec3 anchor;
        ScreenPoint anchorPoint;
        std::optional<Row> star;
    };

    bool holdsAt(ScreenPoint cursor) const;
    std::optional<Row> labeledStarAt(ScreenPoint cursor) const;
    /// The star whose dot is under the cursor, unless it lies far beyond the centre of the view.
    std::optional<Row> nearStarAt(ScreenPoint cursor) const;

    Workspace& m_workspace;
    const MapPicker& m_picker;
    const std::vector<Overlay>& m_overlays;
    std::optional<Aim> m_aim;
};

} // namespace starwright
