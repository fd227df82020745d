#include "view/flight/FlightPath.h"

#include <algorithm>

namespace starwright {

FlightPath::FlightPath(std::vector<Vec3> stops)
    : m_stops(std::move(stops))
{
    std::vector<double> lengthsLy;
    for (std::size_t stop = 1; stop < m_stops.size(); ++stop)
        lengthsLy.push_back(glm::distance(m_stops[stop - 1], m_stops[stop]));
    std::ranges::sort(lengthsLy);
    if (!lengthsLy.empty())
        m_usualHopLy = lengthsLy[lengthsLy.size() / 2];
}

Vec3 FlightPath::at(double hops) const
{
    if (hops <= 0)
        return m_stops.front();
    if (hops >= hopCount())
        return m_stops.back();
    const int hop = int(hops);
    const Vec3& from = m_stops[hop];
    const Vec3& to = m_stops[hop + 1];
    // The straight hop, bent by the corner at each of its ends. The path's own ends have no corner.
    const auto corner = [this](int stop) {
        return stop == 0 || stop == hopCount() ? Vec3(0) : m_stops[stop - 1] - 2.0 * m_stops[stop] + m_stops[stop + 1];
    };
    const double done = hops - hop;
    const double left = 1 - done;
    return glm::mix(from, to, done)
           + (corner(hop) * (left * left * left) + corner(hop + 1) * (done * done * done)) / 6.0;
}

} // namespace starwright
