#pragma once

#include "core/Vector.h"

#include <memory>
#include <span>

namespace starwright {

/// An axis-aligned rectangle in the plane, edges included.
struct PlaneBox {
    Vec2 min{-std::numeric_limits<double>::infinity()};
    Vec2 max{std::numeric_limits<double>::infinity()};

    static PlaneBox round(std::span<const Vec2> points, double marginLy = 0);
    /// It has no branch, for scans.
    bool contains(const Vec2& point) const
    {
        return (int(point.x >= min.x) & int(point.x <= max.x) & int(point.y >= min.y) & int(point.y <= max.y)) != 0;
    }
};

/// A part of space that is drawn with many points. It is indexed, so that testing a star takes only a few of them.
class Volume {
public:
    virtual ~Volume() = default;

    /// It holds the whole volume, seen from above.
    virtual PlaneBox bounds() const = 0;
    virtual bool contains(const Vec3& point) const = 0;
};

/// All that is within `radiusLy` of a path of one or more points in the plane, at any height.
std::shared_ptr<const Volume> strokeVolume(std::span<const Vec2> path, double radiusLy);

/// The inside of a polygon in the plane, at any height. Where it crosses itself, what it goes round twice is outside.
std::shared_ptr<const Volume> outlineVolume(std::span<const Vec2> corners);

/// What is seen through a polygon that lies across `direction` at `target`, by an eye `eyeDistanceLy` before the
/// target. With a distance of 0 the lines of sight are parallel.
std::shared_ptr<const Volume> sightVolume(const Vec3& target, const Vec3& direction, double eyeDistanceLy,
                                          std::span<const Vec3> corners);

} // namespace starwright
