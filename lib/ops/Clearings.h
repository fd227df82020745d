#pragma once

#include "ops/Draft.h"
#include "query/Region.h"

namespace starwright {

/// The regions that the designer has erased, in which no star is generated.
class Clearings {
public:
    /// The chart remembers this many. New stars follow the old, so one that is forgotten only loses its sharp edge.
    static constexpr std::size_t maxCount = 500;

    /// Throws if one of them is not a region, which only another program can have brought about.
    explicit Clearings(const Galaxy& galaxy);

    bool contains(const Vec3& position) const;
    /// Those of `stars` that lie in a clearing.
    StarSet starsInside(const Galaxy& galaxy, const StarSet& stars) const;

private:
    std::vector<Region> m_regions;
};

/// Records the matches of `query` as a clearing, if it is about place alone and is not everywhere.
void addClearing(Draft& draft, std::string_view query);

/// Lets stars be generated everywhere again.
Outcome forgetClearings(const Galaxy& galaxy);

} // namespace starwright
