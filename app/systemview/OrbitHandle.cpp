#include "systemview/OrbitHandle.h"

#include "core/Digits.h"
#include "core/Units.h"

#include <algorithm>

namespace starwright {

std::optional<OrbitHandle> OrbitHandle::on(const Staging& staging, std::size_t index, double semiMajorAxisAu)
{
    constexpr int samples = 72;
    constexpr double marginPx = 14;
    const Camera& camera = staging.camera();
    const Figure& figure = staging.orrery().figures()[index];
    const Figure& host = staging.orrery().figures()[figure.parent];
    const std::optional<ScreenPoint> center = camera.project(host.position);
    if (index == 0 || !center || semiMajorAxisAu <= 0)
        return {};

    OrbitHandle handle;
    const QRectF room(marginPx, marginPx, camera.sizePx().x - 2 * marginPx, camera.sizePx().y - 2 * marginPx);
    const Staging::Spot& body = staging.spots()[index];
    const double clearancePx = figure.kind == BodyKind::Belt ? 0 : body.radiusPx + marginPx;
    double bestScore = marginPx;
    for (int sample = 0; sample < samples; ++sample) {
        const double anomaly = fullTurnRadians * sample / samples;
        const Vec3 place = host.position + figure.ellipse.at(anomaly);
        const std::optional<ScreenPoint> point = camera.project(place);
        if (!point || !room.contains(point->x, point->y) || glm::distance(*point, body.center) < clearancePx)
            continue;
        // The right side wins a tie, so that the handle does not hop about.
        const Vec2 outward = *point - *center;
        if (const double score = glm::length(outward) + 0.2 * outward.x; score > bestScore) {
            bestScore = score;
            handle.m_anomaly = anomaly;
            handle.m_start = *point;
            handle.m_outwardPx = outward;
            handle.m_depthRatio = camera.depth(place) / camera.depth(host.position);
        }
    }
    if (bestScore == marginPx)
        return {};
    handle.m_figure = index;
    // A pair lies inside the scale of what goes round it, and stretches evenly.
    handle.m_scale = figure.isPaired ? RadialScale() : host.scale;
    handle.m_startAxis = figure.orbit.semiMajorAxisAu;
    handle.m_startAu = semiMajorAxisAu;
    return handle;
}

std::optional<ScreenPoint> OrbitHandle::position(const Staging& staging) const
{
    const std::vector<Figure>& figures = staging.orrery().figures();
    const Figure& figure = figures[m_figure];
    return staging.camera().project(figures[figure.parent].position + figure.ellipse.at(m_anomaly));
}

void OrbitHandle::dragBy(Vec2 offsetPx)
{
    // A share of the way on the screen is, in perspective, another share of the way in space.
    const double share = std::max(1 + glm::dot(offsetPx, m_outwardPx) / glm::dot(m_outwardPx, m_outwardPx), 0.0);
    m_stretch = std::clamp(share / std::max(m_depthRatio + share * (1 - m_depthRatio), 0.01), 0.02, 50.0);
}

double OrbitHandle::semiMajorAxisAu() const
{
    constexpr double mostGrowth = 1000;
    if (m_stretch == 1)
        return m_startAu;
    return withDigits(m_startAu * std::min(m_scale.toAu(axis()) / m_scale.toAu(m_startAxis), mostGrowth), 3);
}

} // namespace starwright
