#include "generate/Birth.h"

#include "core/Parallel.h"
#include "core/Text.h"
#include "generate/Purpose.h"
#include "generate/Systems.h"
#include "model/BlockOf.h"

#include <bit>

namespace starwright {
namespace {

/// The table that `append(table, item)` builds from `items`, a block at a time on all cores.
template <class Item, class Append>
StarTable tableOf(std::span<const Item> items, Append append)
{
    std::vector<StarTable> blocks(blockCount(items.size()));
    parallelFor(blocks.size(), [&](std::size_t block) {
        for (const Item& item : blockOf(items, block))
            append(blocks[block], item);
    });
    StarTable table;
    for (const StarTable& block : blocks)
        table.append(block);
    return table;
}

} // namespace

Vec3 tidied(const Vec3& position)
{
    return glm::round(position * 1000.0) / 1000.0 + 0.0;
}

void appendBirth(StarTable& stars, const Birth& birth)
{
    stars.typed<double>(Field::X).append(birth.position.x);
    stars.typed<double>(Field::Y).append(birth.position.y);
    stars.typed<double>(Field::Z).append(birth.position.z);
    stars.typed<std::string_view>(Field::Spectral).append(birth.kind.spectral);
    stars.typed<double>(Field::Mass).append(birth.kind.massSolar);
    stars.typed<double>(Field::Magnitude).append(birth.kind.magnitude);
}

void appendSystem(StarTable& stars, double massSolar, double magnitude, Random random)
{
    const SystemSeed seed{std::uint32_t(random.bits()), massSolar, magnitude};
    const PlanetCounts counts = drawPlanetCounts(massSolar, magnitude, random);
    stars.typed<std::int64_t>(Field::SystemSeed).append(seed.pack());
    stars.typed<std::uint8_t>(Field::Planets).append(counts.planets);
    stars.typed<std::uint8_t>(Field::Habitable).append(counts.habitable);
}

void appendStations(StarTable& stars, double share, Random random)
{
    std::uint8_t stations = random.chance(share) ? 1 : 0;
    while (stations > 0 && stations < 4 && random.chance(0.2))
        ++stations;
    stars.typed<std::uint8_t>(Field::Stations).append(stations);
}

std::uint64_t starKey(const Vec3& position, double magnitude)
{
    std::uint64_t key = 0;
    for (const double number : {position.x, position.y, position.z, magnitude})
        key = Random::mix(key + std::bit_cast<std::uint64_t>(number + 0.0));
    return key;
}

std::uint64_t starKey(const StarTable& stars, Row row)
{
    return starKey(stars.position(row), stars.number(Field::Magnitude, row));
}

StarTable drawSystems(const StarTable& stars, std::span<const Row> rows, std::uint64_t seed)
{
    return tableOf(rows, [&](StarTable& systems, Row row) {
        appendSystem(systems, stars.number(Field::Mass, row), stars.number(Field::Magnitude, row),
                     randomFor(seed, starKey(stars, row), Purpose::System));
    });
}

AnyColumn drawStations(const StarTable& stars, std::span<const Row> rows, double share, std::uint64_t seed)
{
    const auto append = [&](StarTable& counts, Row row) {
        appendStations(counts, share, randomFor(seed, starKey(stars, row), Purpose::Station));
    };
    return tableOf(rows, append).column(Field::Stations);
}

StarTable starsBornAs(std::span<const Birth> births, double stationShare, std::uint64_t seed)
{
    return tableOf(births, [&](StarTable& stars, const Birth& birth) {
        const std::uint64_t key = starKey(birth.position, birth.kind.magnitude);
        appendBirth(stars, birth);
        appendSystem(stars, birth.kind.massSolar, birth.kind.magnitude, randomFor(seed, key, Purpose::System));
        appendStations(stars, stationShare, randomFor(seed, key, Purpose::Station));
    });
}

double usualStationShare(const Galaxy& galaxy)
{
    const RecipeSettings& recipe = galaxy.header().recipe;
    if (const auto setting = recipe.find("stations"); setting != recipe.end())
        return parseNumber(setting->second).value_or(0);
    const Column<std::uint8_t>& stations = galaxy.table().typed<std::uint8_t>(Field::Stations);
    double holders = 0;
    galaxy.stars().forEach([&](Row row) { holders += stations[row] > 0 ? 1 : 0; });
    return holders / double(std::max<std::int64_t>(galaxy.starCount(), 1));
}

} // namespace starwright
