#include "view/flight/Ship.h"

#include "core/Units.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

constexpr double lensDeg = 70;
/// In this time the view covers about two thirds of a turn.
constexpr double turnSeconds = 0.35;

} // namespace

void Ship::setPath(FlightPath path)
{
    m_path = std::move(path);
    m_clock = 0;
    m_looksAhead = true;
}

void Ship::advance(double seconds, double hopsPerSecond)
{
    m_clock += seconds * hopsPerSecond;
    if (m_looksAhead)
        turnToward(course(), 1 - std::exp(-seconds / turnSeconds));
}

int Ship::nextStop() const
{
    return std::min(int(hopsFlown()) + 1, m_path.hopCount());
}

Vec3 Ship::positionBefore(double seconds, double hopsPerSecond) const
{
    return m_path.at(hopsAt(m_clock - seconds * hopsPerSecond));
}

Camera Ship::camera(Vec2 sizePx) const
{
    Viewpoint view{Vec3(0), 2 * std::tan(lensDeg * radiansPerDegree / 2), m_yawDeg, m_pitchDeg, lensDeg};
    view.target = position() + Camera(view, sizePx).forward();
    return {view, sizePx};
}

void Ship::look(Vec2 turnDeg)
{
    m_yawDeg -= turnDeg.x;
    m_pitchDeg = std::clamp(m_pitchDeg + turnDeg.y, -90.0, 90.0);
    m_looksAhead = false;
}

void Ship::lookAt(const Vec3& place)
{
    turnToward(place - position(), 1);
}

void Ship::lookAhead(bool atOnce)
{
    m_looksAhead = true;
    if (atOnce)
        turnToward(course(), 1);
}

double Ship::ramp() const
{
    return std::min(1.5, double(m_path.hopCount()));
}

double Ship::hopsAt(double clock) const
{
    const double left = m_path.hopCount() + ramp() - clock;
    if (clock <= 0)
        return 0;
    if (left <= 0)
        return m_path.hopCount();
    if (clock < ramp())
        return clock * clock / (2 * ramp());
    return left < ramp() ? m_path.hopCount() - left * left / (2 * ramp()) : clock - ramp() / 2;
}

Vec3 Ship::course() const
{
    // Looking a little way ahead leads into each turn, and makes up for the view's lag.
    return m_path.at(hopsFlown() + 0.9) - m_path.at(hopsFlown() - 0.1);
}

void Ship::turnToward(const Vec3& direction, double share)
{
    if (direction == Vec3(0))
        return;
    const double yawDeg = std::atan2(-direction.x, direction.y) / radiansPerDegree;
    const double pitchDeg = std::atan2(-direction.z, std::hypot(direction.x, direction.y)) / radiansPerDegree;
    m_yawDeg += std::remainder(yawDeg - m_yawDeg, 360) * share;
    m_pitchDeg += (pitchDeg - m_pitchDeg) * share;
}

} // namespace starwright
