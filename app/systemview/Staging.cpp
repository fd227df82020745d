#include "systemview/Staging.h"

#include "core/Units.h"

#include <algorithm>

namespace starwright {
namespace {

/// A moon may be a mere dot, which is too small to point at.
constexpr double slackPx = 6;
constexpr double iconRadiusPx = 5.5;

double leastRadiusPx(BodyKind kind)
{
    return kind == BodyKind::Star || kind == BodyKind::Barycenter ? 3.5 : kind == BodyKind::Planet ? 2.4 : 1.3;
}

} // namespace

Staging::Staging(const Orrery& orrery, const Camera& camera)
    : m_orrery(orrery)
    , m_camera(camera)
{
    m_spots.reserve(orrery.figures().size());
    for (std::size_t index = 0; index < orrery.figures().size(); ++index)
        m_spots.push_back(spotOf(index));
}

Staging::Spot Staging::spotOf(std::size_t index) const
{
    const Figure& figure = m_orrery.figures()[index];
    const double depth = m_camera.depth(figure.position);
    const double pxPerUnit = m_camera.pxPerLy() / std::max(std::abs(depth), Camera::minDepth);
    const double hostDepth = m_camera.depth(m_orrery.figures()[figure.parent].position);
    Spot spot{.orbitPx = figure.orbit.semiMajorAxisAu * m_camera.pxPerLy() / std::max(std::abs(hostDepth), 0.3)};
    const std::optional<ScreenPoint> center = m_camera.project(figure.position);
    if (!center || depth < figure.radius * m_camera.depthPerLy())
        return spot;
    spot.center = *center;
    spot.radiusPx = std::max(figure.radius * pxPerUnit, leastRadiusPx(figure.kind));

    const bool isTrue = m_orrery.scale() == SystemScale::True;
    bool isApart = index == 0 || spot.orbitPx > (isTrue ? 5 : 2) || figure.radius * pxPerUnit > 3;
    if (figure.kind == BodyKind::Star) {
        isApart = true;
    } else if (figure.kind == BodyKind::Barycenter) {
        isApart = figure.reach * pxPerUnit > 40 && std::ranges::none_of(figure.children, [&](std::size_t child) {
                      const Figure& other = m_orrery.figures()[child];
                      return other.kind == BodyKind::Star
                             && (glm::distance(other.position, figure.position) - other.radius) * pxPerUnit < 8;
                  });
    } else if (figure.kind == BodyKind::Station && index > 0) {
        // From afar the icon is larger than the station's planet, and then it steps aside so as not to hide it.
        spot.radiusPx = iconRadiusPx;
        const Spot& host = m_spots[figure.parent];
        const Vec2 outward = spot.center - host.center;
        const double least = host.radiusPx + iconRadiusPx;
        if (const double length = glm::length(outward); host.radiusPx > 0 && host.radiusPx < 30 && length < least)
            spot.center = host.center + (length > 0 ? outward / length : Vec2(1, 0)) * least;
    }
    spot.isShown = isApart && spot.box().intersects({0, 0, m_camera.sizePx().x, m_camera.sizePx().y});
    return spot;
}

std::optional<std::size_t> Staging::figureAt(ScreenPoint point) const
{
    // A hit on a disc beats a near miss, and of two hits the nearer to the eye wins. Icons lie over everything.
    std::optional<std::size_t> best;
    std::pair<double, double> bestRank(slackPx, 0);
    for (std::size_t index = 0; index < m_spots.size(); ++index) {
        const Figure& figure = m_orrery.figures()[index];
        const Spot& spot = m_spots[index];
        if (!spot.isShown || figure.kind == BodyKind::Belt)
            continue;
        const std::pair<double, double> rank(std::max(glm::distance(point, spot.center) - spot.radiusPx, 0.0),
                                             figure.kind == BodyKind::Station ? 0 : m_camera.depth(figure.position));
        if (rank < bestRank) {
            best = index;
            bestRank = rank;
        }
    }
    for (std::size_t index = 0; !best && index < m_spots.size(); ++index) {
        const Figure& figure = m_orrery.figures()[index];
        if (figure.kind == BodyKind::Belt && m_spots[index].orbitPx > slackPx && isOnBelt(point, figure))
            best = index;
    }
    return best;
}

bool Staging::isOnBelt(ScreenPoint point, const Figure& belt) const
{
    constexpr int samples = 256;
    const Vec3& host = m_orrery.figures()[belt.parent].position;
    for (int sample = 0; sample < samples; ++sample) {
        const Vec3 place = host + belt.ellipse.at(fullTurnRadians * sample / samples);
        const std::optional<ScreenPoint> center = m_camera.project(place);
        const double widthPx = belt.radius * m_camera.pxPerLy() / m_camera.depth(place);
        if (center && glm::distance(point, *center) < std::max(0.8 * widthPx, slackPx))
            return true;
    }
    return false;
}

} // namespace starwright
