#include "view/flight/Streaks.h"

#include "view/flight/Ship.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// Motes make up the stars within reach to about half this number; the rest fall in the corners of their box.
constexpr int mostMotes = 2600;
constexpr Light warpTint{0.42F, 0.64F, 1.0F};

/// A streak with only its places set; none if all of it is out of sight.
std::optional<Streak> trace(const Vec3& position, const Camera& camera, const Warp& warp)
{
    const std::optional<ScreenPoint> head = camera.project(position);
    if (!head)
        return std::nullopt;
    const std::optional<ScreenPoint> last = camera.project(position + warp.sinceLastFrame);
    const std::optional<ScreenPoint> tail = camera.project(position + warp.sinceTrailEnd);
    const Streak streak{*head, last && tail ? *last : *head, last && tail ? *tail : *head, 0, {}, false};
    return camera.isOnScreen(streak.head) || camera.isOnScreen(streak.tail) ? std::optional(streak) : std::nullopt;
}

/// From 0 for a point toward 1 for a long streak.
float stretchOf(const Streak& streak)
{
    const auto lengthPx = float(glm::distance(streak.head, streak.tail));
    return lengthPx / (lengthPx + 14);
}

void addDust(std::vector<Streak>& streaks, int count, const Vec3& eye, const Camera& camera, const Warp& warp)
{
    // The motes lie in a box that repeats through space, so one that leaves behind the ship comes back ahead of it.
    const Vec3 eyeInBoxes = eye / (2 * warp.dustReachLy);
    Random random(1);
    for (int mote = 0; mote < count; ++mote) {
        const Vec3 inBox{random.uniform(), random.uniform(), random.uniform()};
        const Vec3 offset = glm::fract(inBox - eyeInBoxes) * 2.0 - 1.0;
        const auto nearness = float(1 - glm::length(offset));
        std::optional<Streak> streak =
            nearness > 0 ? trace(eye + offset * warp.dustReachLy, camera, warp) : std::nullopt;
        if (!streak)
            continue;
        streak->radiusPx = 1.2F + 1.6F * nearness * nearness;
        streak->light = warpTint * (std::min(2.2F * nearness, 1.1F) * stretchOf(*streak));
        streak->isMote = true;
        streaks.push_back(*streak);
    }
}

} // namespace

Warp warpOf(const Ship& ship, double hopsPerSecond, double frameSeconds, double flownSeconds)
{
    constexpr double trailSeconds = 0.2;
    // At high speed trails are held to this share of a hop, or they would fill the screen.
    constexpr double longestTrailHops = 0.45;
    const auto since = [&](double seconds) { return ship.position() - ship.positionBefore(seconds, hopsPerSecond); };
    const double trail = std::min(trailSeconds, longestTrailHops / hopsPerSecond);
    return {since(std::min(frameSeconds, trail)), since(trail), flownSeconds, 1.5 * ship.path().usualHopLy()};
}

std::vector<Streak> streaksOf(const NearStars& stars, const Camera& camera, const Warp& warp)
{
    const Vec3 eye = camera.target() - camera.forward();
    const bool isMoving = warp.sinceTrailEnd != Vec3(0);
    std::vector<Streak> streaks;
    int starsWithinReach = 0;
    for (const NearStars::Star& star : stars.stars) {
        const double squaredLy = glm::dot(star.position - eye, star.position - eye);
        starsWithinReach += squaredLy < warp.dustReachLy * warp.dustReachLy ? 1 : 0;
        std::optional<Streak> streak = trace(star.position, camera, warp);
        if (!streak)
            continue;
        const auto nearness = float(stars.halfSizeLy / (camera.depth(star.position) + stars.halfSizeLy));
        const auto energy = float(std::min(std::sqrt(star.look.flux() / (squaredLy * stars.plainFlux)), 900.0));
        const double phase = double(Random::mix(star.row) % 1024) / 1024;
        const float twinkle = isMoving ? 1 + 0.25F * float(std::sin(warp.seconds * (5 + 6 * phase) + 400 * phase)) : 1;
        const float stretch = stretchOf(*streak);
        const Light color = star.look.color() * (1 - stretch) + warpTint * (1.2F * stretch);
        streak->radiusPx = (1.3F + 1.7F * std::sqrt(energy)) * (0.7F + 1.3F * nearness);
        streak->light = color * (twinkle * std::min(0.7F * energy, 1.1F + 0.12F * streak->radiusPx));
        streaks.push_back(*streak);
    }
    if (isMoving && warp.dustReachLy > 0)
        addDust(streaks, mostMotes - 2 * starsWithinReach, eye, camera, warp);
    return streaks;
}

} // namespace starwright
