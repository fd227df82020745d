#pragma once

#include "view/overlays/Minimap.h"
#include "view/overlays/StarLabels.h"

namespace starwright {

/// Puts together the overlays that a scene's style asks for, frame after frame.
class MapOverlays {
public:
    /// What the overlays that can be clicked do. Left empty, as for a poster, they cannot be.
    struct Handlers {
        std::function<void()> goToMarker{};
        std::function<void(Vec2 placeLy)> moveTo{};
    };

    MapOverlays() = default;
    explicit MapOverlays(Handlers handlers);

    /// From the bottom up.
    std::vector<Overlay> compose(const MapScene& scene, const Camera& camera);
    /// How many of the overlays last composed, counted from the top, are fixed to the screen, as the legend is.
    std::ptrdiff_t fixedCount() const { return m_fixedCount; }
    Lettering& lettering() { return m_lettering; }

private:
    Handlers m_handlers;
    Lettering m_lettering;
    StarLabels m_labels;
    Minimap m_minimap;
    QUuid m_galaxyIdentity;
    std::ptrdiff_t m_fixedCount = 0;
};

} // namespace starwright
