#pragma once

#include <vector>

namespace starwright {

/// Turns distances from one body into an orrery's units, and back. It keeps their order.
///
/// It is the true scale until it is pinned. From then on it is logarithmic between the pins and beyond them.
class RadialScale {
public:
    /// At true scale the camera's limits then reach from a kilometre to a thousand light years.
    static constexpr double kmPerTrueUnit = 1000;

    /// Distance 0 will lie at `floorUnits`, such as the body's surface.
    explicit RadialScale(double floorUnits = 0)
        : m_floorUnits(floorUnits)
    {
    }

    /// Puts `au` at `units`. Does nothing unless both lie beyond the last pin.
    void pin(double au, double units);
    bool isPinned() const { return !m_pins.empty(); }

    double toUnits(double au) const;
    /// Always above zero for a pinned scale.
    double toAu(double units) const;

private:
    struct Pin {
        double au;
        double units;
    };

    double unitsPerLog(std::vector<Pin>::const_iterator next) const;

    double m_floorUnits;
    std::vector<Pin> m_pins;
};

} // namespace starwright
