#pragma once

#include "model/StarSystem.h"

#include <array>
#include <string_view>
#include <vector>

// The columns of a table of bodies, as an export writes them and an import reads them.

namespace starwright {

template <class Owner>
struct BodyNumberColumn {
    std::string_view heading;
    double Owner::* value;
};

inline constexpr auto bodySizeColumns = std::to_array<BodyNumberColumn<Body>>(
    {{"mass_solar", &Body::massSolar}, {"radius_km", &Body::radiusKm}, {"luminosity_solar", &Body::luminositySolar}});

inline constexpr auto bodyOrbitColumns = std::to_array<BodyNumberColumn<Orbit>>({
    {"semi_major_axis_au", &Orbit::semiMajorAxisAu},
    {"period_days", &Orbit::periodDays},
    {"eccentricity", &Orbit::eccentricity},
    {"inclination_deg", &Orbit::inclinationDeg},
    {"ascending_node_deg", &Orbit::ascendingNodeDeg},
    {"periapsis_argument_deg", &Orbit::periapsisArgumentDeg},
    {"mean_anomaly_deg", &Orbit::meanAnomalyDeg},
});

/// All of them, in order. The star is `host_id`, since with `star_id` the table would look like one of stations.
inline std::vector<std::string_view> bodyHeadings()
{
    std::vector<std::string_view> headings{"host_id", "body_id", "parent_id", "kind", "name"};
    for (const auto& column : bodySizeColumns)
        headings.push_back(column.heading);
    headings.insert(headings.end(), {"surface", "habitable"});
    for (const auto& column : bodyOrbitColumns)
        headings.push_back(column.heading);
    return headings;
}

} // namespace starwright
