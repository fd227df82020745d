#pragma once

#include "systemview/Figure.h"
#include "systemview/SystemScene.h"

namespace starwright {

/// A system laid out at one of the two scales, with its root at the origin.
class Orrery {
public:
    /// The circles of warmth round a star or a pair. A radius of 0 is not drawn.
    struct Zone {
        std::size_t host;
        Vec3 pole;
        double habitableFrom;
        double habitableTo;
        double frostLine;
    };

    Orrery() = default;
    explicit Orrery(const StarSystem& system, SystemScale scale = SystemScale::Readable);

    SystemScale scale() const { return m_scale; }
    /// One for each of the system's bodies, in the same order.
    const std::vector<Figure>& figures() const { return m_figures; }
    const std::vector<Zone>& zones() const { return m_zones; }

    /// Moves every figure to where it is on `day`.
    void setDay(double day);
    /// Gives one figure's orbit another size, and leaves all others alone. It moves at the next `setDay`.
    void setAxis(std::size_t index, double axis);

    /// The farthest that a figure's family ever goes from it along `direction`, times that vector's length.
    double extent(std::size_t index, const Vec3& direction) const;

private:
    void addFigures(const StarSystem& system);
    void findPair(const Figure& barycenter);
    void addZone(const StarSystem& system, std::size_t index);

    SystemScale m_scale = SystemScale::Readable;
    std::vector<Figure> m_figures;
    std::vector<Zone> m_zones;
};

} // namespace starwright
