#pragma once

#include "NamedGalaxy.h"
#include "support/PlacedStars.h"

namespace starwright {

/// Four named stars, two of them alike, with factions, tags, a named sector, a saved filter and custom fields.
inline Galaxy smallDesignedGalaxy()
{
    Chart chart;
    chart.grid.sectorNames[{4, 4}] = "The Reach";
    chart.factions = {{"Outer League"}, {"Empire"}};
    chart.savedFilters = {{"Far Ports", "station and x > 20"}};
    chart.customFields = {{"security", FieldType::Number},
                          {.name = "economy", .type = FieldType::Choice, .choices = {"mining", "high tech"}},
                          {"tint", FieldType::Color},
                          {"giver", FieldType::Star}};
    return after(namedGalaxy({"Sol", "Solace 🌟", "Twin", "Twin"}),
                 {.edits = {{Field::Tags, {StarId{1}}, TextColumn(1, "pirate, Spice port")}}, .chart = chart});
}

} // namespace starwright
