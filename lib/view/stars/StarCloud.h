#pragma once

#include "core/Progress.h"
#include "core/Random.h"
#include "model/Galaxy.h"
#include "view/stars/Light.h"

namespace starwright {

/// A star as it is drawn: 12 bytes, against some 75 in the galaxy's columns.
struct CloudStar {
    std::array<std::uint16_t, 3> steps; ///< From its cell's corner.
    StarLook look;
    Row row;

    /// Its flux divided by a fixed random number between 0 and 1. Taking the stars of highest priority, each with at
    /// least the flux of the first priority left out, gives the light of all on average ("priority sampling").
    float priority() const { return look.flux() * 0x1p24F / float(std::int32_t(Random::mix(row + 1ULL) >> 40) + 1); }
};

/// Stars that lie near each other: first the brightest, then the rest in falling priority.
struct CloudCell {
    /// The number of stars at the front that are there for their brightness.
    static constexpr std::uint32_t brightestCount = 2;

    Vec3 corner;
    Vec3 stepLy;
    double errorLy; ///< How far a star's steps can be from its true place.
    std::span<const CloudStar> stars;

    Vec3 halfSize() const { return stepLy * (UINT16_MAX / 2.0); }
};

/// Some of a galaxy's stars, packed for drawing into a few thousand cells that can be culled and thinned one by one.
class StarCloud {
public:
    StarCloud() = default;
    /// Throws if it is cancelled.
    StarCloud(const Galaxy& galaxy, const StarSet& rows, Progress& progress);
    Q_DISABLE_COPY_MOVE(StarCloud)
    ~StarCloud() = default;

    std::size_t size() const { return m_stars.size(); }
    std::span<const CloudCell> cells() const { return m_cells; }
    /// The same light again, as one puff for each small group of neighbours.
    std::span<const Puff> glow() const { return m_glow; }
    /// The typical distance between neighbours.
    double spacingLy() const { return m_spacingLy; }
    /// The distance between neighbours round one place; 0 if there are no stars.
    double spacingNear(const Vec3& position) const;

private:
    class Packer;

    std::vector<CloudStar> m_stars;
    std::vector<CloudCell> m_cells;
    std::vector<Puff> m_glow;
    double m_spacingLy = 0;
    double m_spacingPerPuffRadius = 1;
};

} // namespace starwright
