#include "systemview/RadialScale.h"

#include "core/Units.h"

#include <algorithm>
#include <cmath>

namespace starwright {

void RadialScale::pin(double au, double units)
{
    const Pin last = isPinned() ? m_pins.back() : Pin{0, m_floorUnits};
    if (au > last.au * (1 + 1e-9) && units > last.units)
        m_pins.push_back({au, units});
}

double RadialScale::toUnits(double au) const
{
    if (!isPinned())
        return au * kmPerAu / kmPerTrueUnit;
    const auto next = std::ranges::upper_bound(m_pins, au, {}, &Pin::au);
    if (next == m_pins.begin())
        return std::lerp(m_floorUnits, next->units, au / next->au);
    const Pin& previous = *std::prev(next);
    return previous.units + unitsPerLog(next) * std::log(au / previous.au);
}

double RadialScale::toAu(double units) const
{
    if (!isPinned())
        return units * kmPerTrueUnit / kmPerAu;
    const auto next = std::ranges::upper_bound(m_pins, units, {}, &Pin::units);
    if (next == m_pins.begin())
        return next->au * std::max((units - m_floorUnits) / (next->units - m_floorUnits), 0.01);
    const Pin& previous = *std::prev(next);
    return previous.au * std::exp((units - previous.units) / unitsPerLog(next));
}

double RadialScale::unitsPerLog(std::vector<Pin>::const_iterator next) const
{
    const Pin& previous = *std::prev(next);
    if (next == m_pins.end())
        return std::min(3.0, previous.units / 2);
    return (next->units - previous.units) / std::log(next->au / previous.au);
}

} // namespace starwright
