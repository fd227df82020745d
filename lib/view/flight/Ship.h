#pragma once

#include "view/Camera.h"
#include "view/flight/FlightPath.h"

namespace starwright {

/// Where a ship is on its path, and where its pilot looks. It moves only when it is told how much time has passed, and
/// comes to the same place however that time is divided.
///
/// Every hop takes the same time, so a flight feels alike in a cluster and on the rim. It gathers speed at the start,
/// and brakes before the end.
class Ship {
public:
    const FlightPath& path() const { return m_path; }
    /// Puts the ship at the start of `path`. From then on the view turns to follow the course.
    void setPath(FlightPath path);
    void advance(double seconds, double hopsPerSecond);

    double hopsFlown() const { return hopsAt(m_clock); }
    bool hasArrived() const { return m_clock >= m_path.hopCount() + ramp(); }
    /// The index of the stop that it is flying toward, or has ended at.
    int nextStop() const;
    Vec3 position() const { return m_path.at(hopsFlown()); }
    /// Where it was `seconds` ago, at this speed.
    Vec3 positionBefore(double seconds, double hopsPerSecond) const;

    /// The view from the ship. Its depths are in light years.
    Camera camera(Vec2 sizePx) const;
    /// Turns the view to the right and down, and frees it from the course.
    void look(Vec2 turnDeg);
    void lookAt(const Vec3& place);
    /// Ties the view to the course again. It swings round as the ship flies, unless it is to turn `atOnce`.
    void lookAhead(bool atOnce);

private:
    /// How long it takes to gather speed, in the time of a hop at full speed.
    double ramp() const;
    double hopsAt(double clock) const;
    Vec3 course() const;
    void turnToward(const Vec3& direction, double share);

    FlightPath m_path{{Vec3(0)}};
    double m_clock = 0; ///< In the time of a hop at full speed.
    double m_yawDeg = 0;
    double m_pitchDeg = 0;
    bool m_looksAhead = true;
};

} // namespace starwright
