#include "ops/systems/GenerateSystems.h"

#include "generate/Birth.h"
#include "generate/Systems.h"
#include "model/StoredSystem.h"
#include "model/SystemTree.h"
#include "ops/systems/StoredSystems.h"

#include <cmath>

namespace starwright {
namespace {

bool isStation(const Body& body)
{
    return body.kind == BodyKind::Station;
}

/// Those of `stars` whose system is one star with stations round it, as an imported list of stations makes.
StarSet withOnlyStations(const Galaxy& galaxy, const StarSet& stars)
{
    StarSet found;
    stars.forEach([&](Row row) {
        const std::vector<Body> bodies = markedSystemOf(galaxy, row).bodies;
        const auto isPort = [&](const Body& body) { return isStation(body) && body.parent == bodies.front().id; };
        if (bodies.size() > 1 && std::ranges::all_of(bodies.begin() + 1, bodies.end(), isPort))
            found.insert(row);
    });
    return found;
}

/// Stores the generated systems of `stars` with the stations that they had before, in place of generated ones.
void restoreStations(Draft& draft, const StarSet& stars)
{
    const std::vector<Row> rows = stars.rows();
    TextColumn texts;
    for (const Row row : rows) {
        StarSystem system = markedSystemOf(draft.galaxy(), row);
        std::erase_if(system.bodies, isStation);
        for (Body body : markedSystemOf(draft.original(), row).bodies) {
            if (!isStation(body))
                continue;
            body.id = system.find(body.id) ? nextBodyId(system) : body.id;
            body.parent = primaryStar;
            system.bodies.push_back(std::move(body));
        }
        sortAsTree(system);
        texts.append(checkedSystemText(draft.galaxy(), row, system));
    }
    draft.set(Field::System, rows, texts);
}

} // namespace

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
        const StarSet givenOnlyStations =
            handEditedStars(galaxy, HandEdit::Stations) - handEditedStars(galaxy, HandEdit::Other);
        const StarSet ports = withOnlyStations(galaxy, bare & starsWithStoredSystem(galaxy) & givenOnlyStations);
        if (const StarSet stored = (bare & starsWithStoredSystem(galaxy)) - ports; !stored.isEmpty()) {
            report.warnings.append(
                Tr::tr("Passed over %Ln edited or imported system(s) with no planets.", nullptr, int(stored.count())));
            bare -= stored;
        }
        const StarSet stars = withoutLocked(galaxy, bare, report);
        Draft draft(galaxy);
        giveSystems(draft, stars, request.seed);
        restoreStations(draft, stars & ports);
        if (request.stationShare > 0)
            giveStations(draft, stars - ports - handEditedStars(galaxy, HandEdit::Stations), request.stationShare,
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
