#include "ops/systems/Stations.h"

#include "core/Text.h"
#include "generate/Purpose.h"
#include "generate/SpacedPoints.h"
#include "model/ShownUnit.h"
#include "model/StoredSystem.h"
#include "ops/shaping/PassSettings.h"
#include "query/Query.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

void check(const PlaceStations& request)
{
    if (request.count && *request.count < 0)
        throw Error(Tr::tr("The number of stations cannot be negative."));
    if (!(request.share >= 0 && request.share <= 1))
        throw Error(Tr::tr("The share of stars with a station must be from 0% to 100%."));
    if (!(request.spacingLy >= 0 && request.spacingLy <= maxStationSpacingLy))
        throw Error(Tr::tr("The spacing must be from 0 to %1 ly.").arg(displayCount(qint64(maxStationSpacingLy))));
}

/// Takes `candidates` in a random order, and those that have room, until it has `count`.
StarSet chooseSpaced(const Galaxy& galaxy, const StarSet& candidates, const StarSet& standing, std::int64_t count,
                     const PlaceStations& request, Progress& progress)
{
    if (count <= 0)
        return {};
    std::vector<Row> rows = galaxy.inIdOrder(candidates);
    SpacedPoints stations(request.spacingLy, std::size_t(standing.count() + std::min(count, std::ssize(rows))));
    standing.forEach([&](Row row) { stations.add(galaxy.position(row)); });

    StarSet chosen;
    Random random = randomFor(request.seed, 0, Purpose::Station);
    progress.begin(Tr::tr("Placing stations"), std::ssize(rows));
    // The places of a batch are fetched together, since each is a miss in the processor's cache.
    std::vector<Vec3> places;
    for (std::size_t first = 0; first < rows.size() && count > 0; first += places.size()) {
        places.resize(std::min<std::size_t>(1024, rows.size() - first));
        for (std::size_t index = first; index < first + places.size(); ++index)
            std::swap(rows[index], rows[index + random.below(std::uint32_t(rows.size() - index))]);
        for (std::size_t index = 0; index < places.size(); ++index)
            places[index] = galaxy.position(rows[first + index]);
        for (std::size_t index = 0; index < places.size() && count > 0; ++index) {
            if (stations.hasRoomAt(places[index])) {
                stations.add(places[index]);
                chosen.insert(rows[first + index]);
                --count;
            }
        }
        progress.advance(std::ssize(places));
    }
    return chosen;
}

StarSet starsWithStations(const Galaxy& galaxy)
{
    return scopeOf(galaxy, "station")->stars;
}

/// The `free` stars whose stations may be replaced.
StarSet generatedStations(const Galaxy& galaxy, const StarSet& free)
{
    return (starsWithStations(galaxy) & free) - starsWithStoredSystem(galaxy);
}

/// Plans for `wanted` stars of the request's scope to have a station, and changes none but the `free` ones.
StationPlan planFor(const Galaxy& galaxy, const PlaceStations& request, const StarSet& free, std::int64_t wanted,
                    Progress& progress)
{
    StationPlan plan{.wanted = wanted};
    StarSet standing = starsWithStations(galaxy);
    if (request.replace)
        plan.cleared = generatedStations(galaxy, free);
    standing -= plan.cleared;
    plan.kept = (standing & request.scope.stars).count();
    plan.placed = chooseSpaced(galaxy, free - standing, standing, wanted - plan.kept, request, progress);
    return plan;
}

/// Returns the stars that change.
StarSet carryOut(Draft& draft, const StationPlan& plan)
{
    const StarSet emptied = draft.set(Field::Stations, plan.cleared - plan.placed, std::int64_t{0});
    return emptied | draft.set(Field::Stations, plan.placed, std::int64_t{1});
}

Pass passOf(const PlaceStations& request)
{
    const std::int64_t stars = std::max<std::int64_t>(request.scope.stars.count(), 1);
    const double share = request.count ? std::min(1.0, double(*request.count) / double(stars)) : request.share;
    Pass pass{std::string(stationsPass),
              std::string(trimmed(request.scope.query.value_or(""))),
              {{"share", formatValue(share)},
               {"spacing", formatValue(request.spacingLy)},
               {"seed", std::to_string(request.seed)},
               {"replace", formatValue(request.replace)}}};
    if (request.count)
        pass.settings["count"] = formatValue(*request.count);
    return pass;
}

/// Whether the request has been met before, by stations that its query cannot see, as `not station` cannot.
bool isRepeated(const Galaxy& galaxy, const PlaceStations& request, const StationPlan& plan)
{
    const Pass pass = passOf(request);
    const auto isSame = [&](Pass old) {
        if (request.count)
            old.settings["share"] = pass.settings.at("share");
        return old == pass;
    };
    if (!request.scope.query || plan.placed.isEmpty() || std::ranges::none_of(galaxy.chart().passes, isSame))
        return false;
    Draft draft(galaxy);
    carryOut(draft, plan);
    return (scopeOf(draft.galaxy(), pass.where)->stars & plan.placed).isEmpty();
}

void describe(StationPlan& plan, const PlaceStations& request, bool lacksRoom, bool canReplace)
{
    const std::int64_t total = plan.kept + plan.placed.count();
    QStringList sentences{Tr::tr("Placed %Ln station(s).", nullptr, int(plan.placed.count()))};
    if (const std::int64_t emptied = (plan.cleared - plan.placed).count(); emptied > 0)
        sentences.append(Tr::tr("Removed the old ones from %Ln star(s).", nullptr, int(emptied)));
    if (plan.kept > 0)
        sentences.append(Tr::tr("%Ln star(s) had one already.", nullptr, int(plan.kept)));
    plan.report.summary = sentences.join(u' ');

    const QString asked = displayCount(plan.wanted);
    if (total < plan.wanted && lacksRoom) {
        plan.report.warnings.append(Tr::tr("A spacing of %1 leaves room for only %2 of the %3 asked for.")
                                        .arg(displayLength(request.spacingLy), displayCount(total), asked));
    } else if (total < plan.wanted) {
        plan.report.warnings.append(
            Tr::tr("There are stars for only %1 of the %2 asked for.").arg(displayCount(total), asked));
    } else if (total > plan.wanted && !request.replace && canReplace) {
        plan.report.warnings.append(
            Tr::tr("More stars have a station already than the %1 asked for. Replace them to get fewer.").arg(asked));
    } else if (total > plan.wanted) {
        plan.report.warnings.append(
            Tr::tr("More stars than the %1 asked for keep their stations, since those were imported, edited or locked.")
                .arg(asked));
    }
}

} // namespace

Result<StationPlan> planStations(const Galaxy& galaxy, const PlaceStations& request, Progress& progress)
{
    return attempt([&] {
        check(request);
        Report report;
        const StarSet free =
            withoutLocked(galaxy, request.scope.stars, report) - handEditedStars(galaxy, HandEdit::Stations);
        const std::int64_t wanted =
            request.count.value_or(std::llround(request.share * double(request.scope.stars.count())));
        StationPlan plan = planFor(galaxy, request, free, wanted, progress);
        if (isRepeated(galaxy, request, plan)) {
            return StationPlan{
                .report = {Tr::tr("These stations have been placed already. Change the seed to place more.")}};
        }
        plan.report = report;
        const StarSet left = ((free - starsWithStations(galaxy)) | plan.cleared) - plan.placed;
        describe(plan, request, !left.isEmpty(), !generatedStations(galaxy, free).isEmpty());
        return plan;
    });
}

Result<Outcome> placeStations(const Galaxy& galaxy, const PlaceStations& request, Progress& progress)
{
    return attempt([&] {
        const StationPlan plan = planStations(galaxy, request, progress).value();
        Draft draft(galaxy);
        const StarSet changed = carryOut(draft, plan);
        if (plan.wanted > 0 || request.replace)
            recordWork(draft, request.scope, changed, passOf(request));
        return Outcome{draft.changes(Tr::tr("Place Stations")), plan.report};
    });
}

void layStations(Draft& draft, const Pass& pass, const StarSet& onto, Progress& progress)
{
    const Galaxy& galaxy = draft.galaxy();
    const auto replace = pass.settings.find("replace");
    const PlaceStations request{.scope = {scopeOf(galaxy, pass.where)->stars & onto},
                                .share = passNumber(pass, "share", 0, 1).value_or(0),
                                .spacingLy = passNumber(pass, "spacing", 0, maxStationSpacingLy).value_or(0),
                                .seed = passSeed(pass),
                                .replace = replace != pass.settings.end() && replace->second == formatValue(true)};
    const StarSet free =
        request.scope.stars - flaggedStars(galaxy, Field::Locked) - handEditedStars(galaxy, HandEdit::Stations);
    const std::int64_t wanted = std::llround(request.share * double(request.scope.stars.count()));
    carryOut(draft, planFor(galaxy, request, free, wanted, progress));
}

} // namespace starwright
