#include "ops/systems/StoredSystems.h"

#include "core/ShortList.h"
#include "core/Text.h"
#include "generate/Systems.h"
#include "model/FieldValues.h"
#include "model/StoredSystem.h"

namespace starwright {
namespace {

/// The stars that have kept their stored system, but not their number of stations.
std::vector<Row> restationedSystems(const Draft& draft)
{
    return rowsThatDiffer(draft.original().table().column(Field::Stations),
                          draft.galaxy().table().column(Field::Stations),
                          starsWithStoredSystem(draft.original()) & starsWithStoredSystem(draft.galaxy()));
}

std::string checkedText(const Galaxy& galaxy, const StarSystem& system)
{
    return std::get<std::string>(galaxy.fields()[Field::System].check(storedText(system, starNameMark)).value());
}

} // namespace

std::string checkedSystemText(const Galaxy& galaxy, Row row, const StarSystem& system)
{
    if (const Result<Done> checked = checkSystem(system); !checked)
        throw Error(Tr::tr("%1: %2").arg(displayName(galaxy, row), checked.error().message()));
    return checkedText(galaxy, system);
}

void storeSystem(Draft& draft, Row row, const StarSystem& system)
{
    const StarSet star = StarSet::of(row);
    const SystemCounts counts = countsOf(system);
    draft.set(Field::System, star, checkedText(draft.galaxy(), system));
    draft.set(Field::Planets, star, std::int64_t{counts.planets});
    draft.set(Field::Habitable, star, std::int64_t{counts.habitable});
    draft.set(Field::Stations, star, std::int64_t{counts.stations});
}

void settleStoredStations(Draft& draft)
{
    const Galaxy& galaxy = draft.galaxy();
    const std::vector<Row> rows = restationedSystems(draft);
    TextColumn texts;
    for (const Row row : rows)
        texts.append(checkedSystemText(galaxy, row, markedSystemOf(galaxy, row)));
    if (!rows.empty())
        draft.set(Field::System, rows, texts);
}

void warnOfLostStations(const Draft& draft, Report& report)
{
    const auto& before = draft.original().table().typed<std::uint8_t>(Field::Stations);
    const auto& after = draft.galaxy().table().typed<std::uint8_t>(Field::Stations);
    QStringList lost;
    for (const Row row : restationedSystems(draft)) {
        if (after[row] > before[row])
            continue;
        const StarSystem left = systemOf(draft.galaxy(), row);
        for (const Body& body : systemOf(draft.original(), row).bodies) {
            if (left.find(body.id) == nullptr)
                lost.append(toQString(body.name));
        }
    }
    if (!lost.isEmpty()) {
        report.warnings.append(
            Tr::tr("This removes %Ln station(s) from systems that were edited by hand: %1.", nullptr, int(lost.size()))
                .arg(shortList(lost)));
    }
}

} // namespace starwright
