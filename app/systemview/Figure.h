#pragma once

#include "core/Vector.h"
#include "model/StarSystem.h"
#include "systemview/RadialScale.h"

namespace starwright {

/// An orbit's shape. Its point at the eccentric anomaly E is `center + major * cos(E) + minor * sin(E)`.
struct Ellipse {
    Vec3 center{0}; ///< From the parent.
    Vec3 major{0};
    Vec3 minor{0};

    static Ellipse of(const Orbit& orbit);

    Vec3 at(double anomalyRadians) const;
    /// The farthest that it goes along `direction`, times that vector's length.
    double extent(const Vec3& direction) const;
};

/// The unit vector at right angles to an orbit's plane.
Vec3 poleOf(const Orbit& orbit);

/// How one body is drawn, in an orrery's units.
struct Figure {
    BodyKind kind = BodyKind::Planet;
    bool isRing = false;
    bool isPaired = false;               ///< One of the two that a barycentre stands for.
    std::size_t parent = 0;              ///< An index into the figures. The root is its own parent.
    std::vector<std::size_t> children{}; ///< From the inside out.
    double radius = 0;                   ///< Of a belt, half its width.
    double reach = 0;                    ///< Its radius with all that orbits it.
    Orbit orbit{};                       ///< Whose axis is in units too.
    Ellipse ellipse{};
    RadialScale scale{0}; ///< Of what goes round it.
    double anomaly = 0;   ///< Eccentric, in radians.
    Vec3 position{0};

    bool isStellar() const { return kind == BodyKind::Star || kind == BodyKind::Barycenter; }
};

} // namespace starwright
