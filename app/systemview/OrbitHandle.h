#pragma once

#include "systemview/Staging.h"

namespace starwright {

/// The grip on an orbit by which it is made larger or smaller. It slides along the line from the body's parent.
class OrbitHandle {
public:
    static constexpr double radiusPx = 6;

    /// Puts it where the orbit looks widest. None for the root, and if the orbit is tiny or out of sight.
    static std::optional<OrbitHandle> on(const Staging& staging, std::size_t index, double semiMajorAxisAu);

    std::size_t figure() const { return m_figure; }
    /// Where it is drawn, in this picture.
    std::optional<ScreenPoint> position(const Staging& staging) const;
    bool isAt(ScreenPoint point) const { return glm::distance(point, m_start) <= radiusPx + 3; }

    /// Takes the whole drag so far.
    void dragBy(Vec2 offsetPx);
    /// The size of the orbit as it is drawn.
    double axis() const { return m_startAxis * m_stretch; }
    /// Its true size, rounded to three digits once it has been dragged.
    double semiMajorAxisAu() const;

private:
    OrbitHandle() = default;

    std::size_t m_figure = 0;
    double m_anomaly = 0;
    ScreenPoint m_start{0};
    Vec2 m_outwardPx{0};
    double m_depthRatio = 1; ///< Its own depth over the parent's.
    RadialScale m_scale;
    double m_startAxis = 0;
    double m_startAu = 0;
    double m_stretch = 1;
};

} // namespace starwright
