#include "ops/GenerateSystems.h"

#include "generate/Birth.h"
#include "model/StoredSystem.h"

#include <cmath>

namespace starwright {

Result<Outcome> generateSystems(const Galaxy& galaxy, const GenerateSystems& request)
{
    return attempt([&] {
        if (std::isnan(request.stationShare) || request.stationShare < 0 || request.stationShare > 1)
            throw Error(Tr::tr("The share of stations must be from 0 to 1."));
        StarSet bare;
        (request.stars & galaxy.stars())
            .forEach([&, &planets = galaxy.table().typed<std::uint8_t>(Field::Planets)](Row row) {
                if (planets[row] == 0)
                    bare.insert(row);
            });
        Report report;
        if (const StarSet stored = bare & starsWithStoredSystem(galaxy); !stored.isEmpty()) {
            report.warnings.append(
                Tr::tr("Passed over %Ln edited or imported system(s) with no planets.", nullptr, int(stored.count())));
            bare -= stored;
        }
        const StarSet stars = withoutLocked(galaxy, bare, report);
        Draft draft(galaxy);
        giveSystems(draft, stars, request.seed);
        if (request.stationShare > 0)
            giveStations(draft, stars - handEditedStars(galaxy, HandEdit::Stations), request.stationShare,
                         request.seed);
        report.summary = bare.isEmpty() ? Tr::tr("None of these stars lacks a system.")
                                        : Tr::tr("Gave %Ln star(s) a system.", nullptr, int(stars.count()));
        return Outcome{draft.changes(Tr::tr("Generate Systems")), report};
    });
}

void giveSystems(Draft& draft, const StarSet& stars, std::uint64_t seed)
{
    const std::vector<Row> rows = stars.rows();
    const StarTable systems = drawSystems(draft.galaxy().table(), rows, seed);
    for (const Field field : {Field::SystemSeed, Field::Planets, Field::Habitable})
        draft.set(field, rows, systems.column(field));
    draft.set(Field::System, stars & starsWithStoredSystem(draft.galaxy()), std::string());
}

void giveStations(Draft& draft, const StarSet& stars, double share, std::uint64_t seed)
{
    const std::vector<Row> rows = stars.rows();
    draft.set(Field::Stations, rows, drawStations(draft.galaxy().table(), rows, share, seed));
}

} // namespace starwright
