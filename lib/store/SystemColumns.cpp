#include "store/SystemColumns.h"

#include "core/Text.h"
#include "generate/FittedStations.h"
#include "model/StoredSystem.h"
#include "store/Statement.h"

#include <algorithm>

namespace starwright {
namespace {

SystemCounts storedCounts(const StarTable& stars, Row row)
{
    const auto damage = [&](Field field, const QString& cause) {
        return DamagedFile(Tr::tr("Star %1, column \"%2\": %3")
                               .arg(QString::number(int(stars.id(row))), toQString(stars.fields()[field].name), cause));
    };
    Result<StarSystem> system = parseStoredSystem(stars.text(Field::System, row), starNameMark);
    if (!system)
        throw damage(Field::System, system.error().message());
    const SystemCounts counts = countsOf(system.value());
    if (const int stations = stars.typed<std::uint8_t>(Field::Stations)[row]; stations != counts.stations) {
        fitStations(system.value(), stars, row);
        if (const Result<Done> checked = checkSystem(system.value()); !checked) {
            throw damage(Field::Stations, Tr::tr("Its stored system cannot have %Ln station(s). %1", nullptr, stations)
                                              .arg(checked.error().message()));
        }
    }
    return counts;
}

std::string countOfBodies(const std::string& key, const std::string& value)
{
    return "(SELECT count(*) FROM json_each(new.system, '$.bodies') WHERE json_extract(value, '$." + key
           + "') = " + value + ')';
}

} // namespace

void settleSystemColumns(StarTable& stars)
{
    const TextColumn& texts = stars.typed<std::string_view>(Field::System);
    Column<std::uint8_t>& planets = stars.typed<std::uint8_t>(Field::Planets);
    Column<std::uint8_t>& habitable = stars.typed<std::uint8_t>(Field::Habitable);
    std::vector<Row> rows;
    Column<std::uint8_t> newPlanets;
    Column<std::uint8_t> newHabitable;
    for (Row row = 0; row < texts.size(); ++row) {
        const bool isStored = !texts[row].empty();
        if (!isStored && habitable[row] <= planets[row])
            continue;
        const SystemCounts counts = isStored ? storedCounts(stars, row) : SystemCounts{planets[row], planets[row]};
        rows.push_back(row);
        newPlanets.append(std::uint8_t(counts.planets));
        newHabitable.append(std::uint8_t(counts.habitable));
    }
    planets.assign(rows, newPlanets);
    habitable.assign(rows, newHabitable);
}

std::vector<std::string> systemTriggers()
{
    const std::string recount =
        " AND json_valid(new.system) BEGIN\n    UPDATE stars SET planets = " + countOfBodies("kind", "'planet'")
        + ",\n        habitable = " + countOfBodies("habitable", "1")
        + ",\n        stations = " + countOfBodies("kind", "'station'") + "\n    WHERE id = new.id;\nEND";
    return {"CREATE TRIGGER system_insert AFTER INSERT ON stars WHEN new.system != ''" + recount,
            "CREATE TRIGGER system_update AFTER UPDATE OF system ON stars WHEN new.system != old.system" + recount};
}

} // namespace starwright
