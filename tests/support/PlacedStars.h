#pragma once

#include "model/NewIds.h"

namespace starwright {

struct PlacedStar {
    std::string name;
    Vec3 position;
    double magnitude = 4.83;
};

/// A galaxy of just these stars, all of type G2V, in this order.
inline Galaxy galaxyOf(const std::vector<PlacedStar>& stars)
{
    StarTable table;
    table.column(Field::Id) = consecutiveIds(StarId{1}, Row(stars.size()));
    for (const PlacedStar& star : stars) {
        table.typed<std::string_view>(Field::Name).append(star.name);
        table.typed<std::string_view>(Field::Spectral).append("G2V");
        table.typed<double>(Field::X).append(star.position.x);
        table.typed<double>(Field::Y).append(star.position.y);
        table.typed<double>(Field::Z).append(star.position.z);
        table.typed<double>(Field::Magnitude).append(star.magnitude);
    }
    table.fillDefaults();
    return Galaxy::create(table);
}

/// `galaxy` once `changes` have been made.
inline Galaxy after(Galaxy galaxy, ChangeSet changes)
{
    galaxy.swap(changes);
    return galaxy;
}

} // namespace starwright
