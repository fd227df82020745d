#include "generate/FittedStations.h"

#include "generate/NewBodies.h"
#include "generate/SystemBuilder.h"
#include "model/StoredSystem.h"

#include <algorithm>

namespace starwright {
namespace {

/// What the generator would make of a star whose system is stored, with every station that it could give it.
StarSystem generatedForm(const StarTable& table, Row row)
{
    const std::uint8_t planets = std::min(table.typed<std::uint8_t>(Field::Planets)[row], mostGeneratedPlanets);
    const std::uint8_t habitable = std::min(table.typed<std::uint8_t>(Field::Habitable)[row], planets);
    return buildSystem(starNameMark, SystemSeed::unpack(table.typed<std::int64_t>(Field::SystemSeed)[row]),
                       {planets, habitable}, SystemCounts::max);
}

} // namespace

void fitStations(StarSystem& stored, const StarTable& table, Row row)
{
    const int stations = table.typed<std::uint8_t>(Field::Stations)[row];
    if (stations < countsOf(stored).stations)
        removeStations(stored, stations, generatedForm(table, row), starNameMark);
    else
        addStations(stored, stations, starNameMark);
}

} // namespace starwright
