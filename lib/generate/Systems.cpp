#include "generate/Systems.h"

#include "generate/FittedStations.h"
#include "generate/SystemBuilder.h"
#include "model/BodyJson.h"
#include "model/StoredSystem.h"

namespace starwright {
namespace {

StarSystem generatedSystem(const StarTable& table, Row row, std::string_view starName)
{
    const auto count = [&](Field field) { return table.typed<std::uint8_t>(field)[row]; };
    return buildSystem(starName, SystemSeed::unpack(table.typed<std::int64_t>(Field::SystemSeed)[row]),
                       {count(Field::Planets), count(Field::Habitable)}, count(Field::Stations));
}

} // namespace

PlanetCounts drawPlanetCounts(double massSolar, double magnitude, Random& random)
{
    // Massive stars blow their discs away early, and only long-lived, steady stars give life its time.
    const std::uint32_t most = massSolar > 3 ? 4 : massSolar < 0.5 ? 6 : mostGeneratedPlanets;
    const std::uint32_t first = random.below(most);
    const std::uint32_t planets = 1 + (first + random.below(most + 1)) / 2;
    const bool isSunLike = massSolar >= 0.5 && massSolar <= 1.5 && magnitude > 2.5 && magnitude < 10;
    const double luck = random.uniform() / (isSunLike ? 0.25 : massSolar < 0.5 ? 0.04 : 0.005);
    const int habitable = luck < 0.1 && planets >= 4 ? 2 : luck < 1 ? 1 : 0;
    return {std::uint8_t(planets), std::uint8_t(habitable)};
}

StarSystem systemOf(const Galaxy& galaxy, Row row)
{
    if (galaxy.table().text(Field::System, row).empty())
        return generatedSystem(galaxy.table(), row, galaxy.name(row));
    return withNamesReplaced(markedSystemOf(galaxy, row), starNameMark, galaxy.name(row));
}

StarSystem markedSystemOf(const Galaxy& galaxy, Row row)
{
    const StarTable& table = galaxy.table();
    const std::string_view text = table.text(Field::System, row);
    if (text.empty())
        return generatedSystem(table, row, starNameMark);
    StarSystem system = readBodies(text);
    fitStations(system, table, row);
    return system;
}

} // namespace starwright
