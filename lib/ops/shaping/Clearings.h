#pragma once

#include "ops/Draft.h"
#include "query/Region.h"

#include <deque>

namespace starwright {

/// The regions that the designer has erased, in which no star is generated.
class Clearings {
public:
    /// Throws if one of them is not a region, which only another program can have brought about.
    explicit Clearings(const Galaxy& galaxy);
    Q_DISABLE_COPY_MOVE(Clearings)

    bool contains(const Vec3& position) const;
    /// Those of `stars` that lie in a clearing.
    StarSet starsInside(const Galaxy& galaxy, const StarSet& stars) const;

private:
    static constexpr int cellsPerSide = 64;

    /// The cells lie over the chart's grid, and those at its edge go on for ever.
    glm::ivec2 cellAt(Vec2 place) const;

    Vec2 m_corner;
    double m_cellsPerLy;
    std::deque<Region> m_regions;
    std::vector<std::vector<const Region*>> m_cells; ///< The regions that may reach into each.
};

/// `Region::of` that sees past `and not pinned` and `and not locked`, which only spare some of the region's stars.
Result<Region> regionMeant(const Galaxy& galaxy, std::string_view query);

/// Records the matches of `query` as a clearing, if it is about place alone and is not everywhere.
void addClearing(Draft& draft, std::string_view query);

/// Lets stars be generated everywhere again.
Outcome forgetClearings(const Galaxy& galaxy);

} // namespace starwright
