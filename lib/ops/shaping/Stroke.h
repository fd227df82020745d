#pragma once

#include "model/Galaxy.h"

namespace starwright {

/// The way that a round brush has gone over the galaxy's plane.
struct Stroke {
    static constexpr int maxSymmetry = 8;
    static constexpr std::size_t maxPoints = 1000;

    std::vector<Vec2> path{};
    double radiusLy = 100;
    int symmetry = 1;              ///< How many times it is made, at equal angles about `symmetryCenter`.
    double heightLy = 0;           ///< Of the plane on which it is drawn.
    bool reachesAllHeights = true; ///< If not, it reaches as far above and below that plane as it does sideways.

    /// Throws if it cannot be made.
    void check() const;
    /// Where `point` falls in the stroke's copy number `copy`. Copy 0 is the stroke itself.
    Vec2 turned(const Galaxy& galaxy, Vec2 point, int copy) const;
    /// The space that it and its copies cover, as a query.
    std::string query(const Galaxy& galaxy) const;
};

/// The origin, about which a galaxy is generated; for an imported one, the middle of its grid.
Vec2 symmetryCenter(const Galaxy& galaxy);

} // namespace starwright
