#pragma once

#include "systemview/Orrery.h"
#include "view/Camera.h"

#include <QEasingCurve>

namespace starwright {

/// Moves the galaxy map's kind of camera through an orrery, whose units stand in for light years. It glides, and can
/// ride along with a body.
///
/// Until it is zoomed or panned, it fits the whole system into the view whenever either changes.
class CameraRig {
public:
    enum class Pace { AtOnce, Nudge, Travel, Arrival };

    /// The orrery must outlive the rig.
    explicit CameraRig(const Orrery& orrery);

    Camera camera() const;
    std::optional<std::size_t> followed() const { return m_followed; }
    bool isGliding() const { return m_glideSeconds > 0; }
    /// Lets a glide go on.
    void advance(double seconds);

    void resize(Vec2 sizePx);
    /// Takes note that the orrery has changed, and of which figure the followed one now is.
    void refit(std::optional<std::size_t> followed);

    /// Goes close to a figure and follows it, or with none shows the whole system.
    void focusOn(std::optional<std::size_t> index, Pace pace);
    /// Glides from far off to the whole system, and comes down low enough to see the galaxy's band behind it.
    void flyIn(Pace pace);
    void setDirection(double yawDeg, double pitchDeg);
    void orbit(Vec2 dragPx, Pace pace);
    void pan(Vec2 dragPx, Pace pace);
    /// Moves the target at once.
    void shift(const Vec3& offset) { m_to.target += offset; }
    /// Makes the view `factor` times as high, round `anchor`, but not too small for a ball of `radius` there.
    /// Gives false if it was already as far out as it goes.
    bool zoom(double factor, const Vec3& anchor, double radius, Pace pace);

private:
    Vec3 origin() const;
    double spanToFit(std::size_t index) const;
    double spanToFocus(std::size_t index) const;
    void goTo(const Viewpoint& viewpoint, Pace pace);

    const Orrery& m_orrery;
    Vec2 m_sizePx{1};
    std::optional<std::size_t> m_followed;
    bool m_showsAll = true;
    // Their targets are measured from the followed figure.
    Viewpoint m_to{.pitchDeg = 34, .lensDeg = 28};
    Viewpoint m_from = m_to;
    QEasingCurve m_easing;
    double m_glideSeconds = 0;
    double m_glideShare = 0;
};

} // namespace starwright
