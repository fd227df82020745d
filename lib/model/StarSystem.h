#pragma once

#include <optional>
#include <string>
#include <vector>

namespace starwright {

/// A body's identity within its system.
enum class BodyId : int {};

/// The body that the galaxy knows as the system's star. Every system has it, and it is a star.
inline constexpr BodyId primaryStar{0};

/// A belt round a planet or a moon is a ring. A barycentre is the point that a pair of stars goes round.
enum class BodyKind { Star, Planet, Moon, Belt, Station, Barycenter };

/// What a planet, a moon or a belt is made of.
enum class Surface { None, Lava, Rocky, Desert, Ocean, Ice, GasGiant, IceGiant };

/// Keplerian elements, about the body's parent, in the system's frame.
///
/// Each of a barycentre's pair has its own ellipse about it. The two share their period, and their periapses are
/// opposite.
struct Orbit {
    double semiMajorAxisAu = 0;
    double eccentricity = 0;
    double inclinationDeg = 0;
    double ascendingNodeDeg = 0;
    double periapsisArgumentDeg = 0;
    double meanAnomalyDeg = 0; ///< At day 0.
    double periodDays = 0;

    bool operator==(const Orbit&) const = default;
};

/// What only a station has. All are the designer's own words.
struct StationDetails {
    std::string kind{}; ///< Such as `shipyard`.
    std::string owner{};
    std::vector<std::string> services{};

    bool operator==(const StationDetails&) const = default;
};

struct Body {
    BodyId id{};
    std::optional<BodyId> parent{}; ///< None for the root.
    BodyKind kind = BodyKind::Planet;
    std::string name{};
    double massSolar = 0; ///< Zero for a station. Of a barycentre, that of its pair.
    double radiusKm = 0;  ///< Of a belt, half its width.
    Surface surface = Surface::None;
    bool isHabitable = false;
    Orbit orbit{};              ///< All zero for the root.
    double luminositySolar = 0; ///< Of a star, over all wavelengths. With its radius, it gives its temperature.
    StationDetails station{};

    bool operator==(const Body&) const = default;
};

/// Stars with what goes round them, as a tree. The root, a star or a barycentre, comes first, and every parent before
/// its children.
struct StarSystem {
    /// Stated limits, which any system that is stored keeps.
    static constexpr std::size_t maxBodies = 2000;
    static constexpr int maxDepth = 32;

    std::vector<Body> bodies;

    /// Null if there is none.
    const Body* find(BodyId id) const
    {
        for (const Body& body : bodies) {
            if (body.id == id)
                return &body;
        }
        return nullptr;
    }

    bool operator==(const StarSystem&) const = default;
};

} // namespace starwright
