#include "support/SampleGalaxy.h"

#include "model/NewIds.h"
#include "model/SystemSeed.h"

#include <array>

namespace starwright {
namespace {

constexpr auto awkwardTexts =
    std::to_array<std::string_view>({"", "Sol", "sol", "Émile's \"Star\"", "ÉMILE", "a,b;c\td", "two\nlines", "=1+1",
                                     "-dash", "<b>X", "シリウス", "الشعرى", "100%", "'; DROP TABLE stars; --", "🌟"});
constexpr auto spectralTypes = std::to_array<std::string_view>(
    {"O5V", "B2III", "A0V", "F5V", "G2V", "G8/K0III/IV", "K3V", "k-m", "M4V", "M2I", "dM5  e", "DA4", ""});

template <class Items>
auto pick(const Items& items, Random& random)
{
    return items[random.below(std::uint32_t(items.size()))];
}

} // namespace

StarTable sampleStars(Row count, std::uint64_t seed, StarId firstId)
{
    StarTable table;
    table.column(Field::Id) = consecutiveIds(firstId, count);
    Random random(seed);
    for (Row row = 0; row < count; ++row) {
        const std::string code = "TX-" + std::to_string(random.below(100'000));
        table.typed<std::string_view>(Field::Name).append(random.chance(0.1) ? pick(awkwardTexts, random) : code);
        table.typed<std::string_view>(Field::Notes).append(random.chance(0.05) ? pick(awkwardTexts, random) : "");
        table.typed<std::string_view>(Field::Spectral).append(pick(spectralTypes, random));
        table.typed<double>(Field::X).append(random.uniform(-700, 700));
        table.typed<double>(Field::Y).append(random.uniform(-700, 700));
        table.typed<double>(Field::Z).append(random.uniform(-100, 100));

        const SystemSeed birth{.randomBits = std::uint32_t(random.bits()),
                               .massSolar = (1 + random.below(300)) / 100.0,
                               .magnitude = random.below(200) / 10.0 - 5};
        table.typed<double>(Field::Mass).append(birth.massSolar);
        table.typed<double>(Field::Magnitude).append(birth.magnitude);
        table.typed<std::int64_t>(Field::SystemSeed).append(birth.pack());
        const auto planets = std::uint8_t(random.below(9));
        table.typed<std::uint8_t>(Field::Planets).append(planets);
        table.typed<std::uint8_t>(Field::Habitable).append(planets > 0 && random.chance(0.2) ? 1 : 0);
        table.typed<std::uint8_t>(Field::Stations).append(std::uint8_t(random.chance(0.2) ? 1 + random.below(3) : 0));
    }
    table.fillDefaults();
    return table;
}

Galaxy sampleGalaxy(Row count, std::uint64_t seed)
{
    return Galaxy::create(sampleStars(count, seed));
}

ChangeSet randomChange(const Galaxy& galaxy, Random& random)
{
    ChangeSet changes{.title = QStringLiteral("Random change")};
    const Row addedCount = random.below(4);
    IdRange ids;
    do {
        ids.first = StarId{std::int32_t(addedStarIds.first) + std::int32_t(random.below(1'000'000))};
        ids.last = StarId{std::int32_t(ids.first) + std::int32_t(addedCount)};
    } while (!galaxy.isUnused(ids));
    changes.added = sampleStars(addedCount, random.bits(), ids.first);

    std::vector<StarId> edited;
    const double share = random.below(12) / double(galaxy.starCount() + 1);
    galaxy.stars().forEach([&](Row row) {
        if (random.chance(share))
            (random.chance(0.3) ? changes.removed : edited).push_back(galaxy.id(row));
    });
    const StarTable values = sampleStars(Row(edited.size()), random.bits()).withFields(galaxy.fields());
    for (const FieldInfo& info : galaxy.fields()) {
        if (!edited.empty() && info.isStored() && info.isEditable && random.chance(0.4))
            changes.edits.push_back({info.field, edited, values.column(info.field)});
    }
    return changes;
}

} // namespace starwright
