#pragma once

#include "view/Camera.h"
#include "view/flight/NearStars.h"

namespace starwright {

/// A star or a mote of dust as one frame of a flight shows it. At rest its three points are one.
struct Streak {
    ScreenPoint head;
    ScreenPoint last; ///< Where it was a frame ago. From there to the head it has its full light.
    ScreenPoint tail; ///< Where its trail has faded to nothing.
    float radiusPx;
    Light light; ///< In the middle, where 1 is the screen's brightest.
    bool isMote;
};

/// How a ship is moving in one frame. The default is at rest.
struct Warp {
    Vec3 sinceLastFrame{0};
    Vec3 sinceTrailEnd{0};
    double seconds = 0;     ///< The clock by which stars twinkle.
    double dustReachLy = 0; ///< How far away motes can be seen.
};

class Ship;

/// How `ship` moves in a frame that took `frameSeconds`, and ends `flownSeconds` into the flight.
Warp warpOf(const Ship& ship, double hopsPerSecond, double frameSeconds, double flownSeconds);

/// What `camera`, which is a Ship's, sees of `stars` and, where those are few, of dust. Nothing that is behind it, or
/// was during its trail, has a streak. Turning the view makes none either.
std::vector<Streak> streaksOf(const NearStars& stars, const Camera& camera, const Warp& warp);

} // namespace starwright
