#pragma once

#include "core/Vector.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace starwright {

/// What one faction lays claim to.
struct Claim {
    Vec3 capital{0};
    double weight = 1;
    std::optional<double> reachLy{};
};

/// Says whose claim to a place is best: that of the capital with the least distance divided by weight, among those
/// that reach it.
///
/// Distances are measured in a space that smooth noise has bent, so borders wander like rivers. The same noise frays
/// the edge of a reach inward, never outward. The answer depends on nothing but the place and what was passed here.
class Claims {
public:
    /// `roughness` runs from 0, for plain geometry, to 1.
    Claims(std::span<const Claim> claims, std::uint64_t seed, double roughness);

    /// The index of the best claim; none if no capital reaches `place`.
    std::optional<std::size_t> bestAt(const Vec3& place) const;

private:
    struct Seat {
        Claim claim;
        Vec3 bentCapital;
        double perWeightSquared;
        std::size_t index;
    };

    Vec3 noise(Vec3 point) const;
    Vec3 bend(const Vec3& place) const;
    bool reaches(const Claim& claim, const Vec3& place) const;

    std::vector<glm::vec3> m_lattice;
    double m_roughness;
    double m_spacingLy;
    std::vector<Seat> m_seats; ///< In ascending order of bent x.
    double m_leastPerWeightSquared = 0;
    double m_farthestBentLy = 0;
};

} // namespace starwright
