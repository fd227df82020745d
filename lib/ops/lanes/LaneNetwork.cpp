#include "ops/lanes/LaneNetwork.h"

#include "core/Text.h"
#include "model/FieldValues.h"
#include "navigation/Crossings.h"
#include "navigation/Islands.h"
#include "navigation/RoundTrips.h"
#include "navigation/ShortestJoins.h"
#include "ops/lanes/GeneratedLanes.h"
#include "ops/lanes/LaneRecords.h"
#include "ops/shaping/PassSettings.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace starwright {
namespace {

void check(const NetworkShape& shape)
{
    if (!(shape.density >= 0 && shape.density <= 1))
        throw Error(Tr::tr("The density must be from 0, for the fewest lanes, to 1."));
    if (shape.maxLengthLy && !(std::isfinite(*shape.maxLengthLy) && *shape.maxLengthLy > 0))
        throw Error(Tr::tr("The greatest length must be a number above 0."));
}

/// Work on the whole galaxy leaves nothing of the networks before it.
void record(Draft& draft, const Scope& scope, const StarSet& changed, const std::optional<NetworkShape>& shape)
{
    Chart chart = draft.galaxy().chart();
    if (scope.query && trimmed(*scope.query).empty())
        std::erase_if(chart.passes, [](const Pass& pass) { return pass.kind == lanesPass; });
    const bool isNeeded = shape || std::ranges::count(chart.passes, lanesPass, &Pass::kind) > 0;
    draft.setChart(std::move(chart));
    if (isNeeded)
        recordWork(draft, scope, changed, networkPass(shape));
}

/// The name of one star from each of the smallest parts.
QString namesOfSmallest(const Galaxy& galaxy, const StarSet& stars, RowPartition& joined)
{
    constexpr std::size_t mostNames = 5;
    std::map<Row, std::pair<std::int64_t, Row>> partsByRoot;
    stars.forEach([&](Row row) { ++partsByRoot.try_emplace(joined.root(row), 0, row).first->second.first; });
    std::vector<std::pair<std::int64_t, Row>> parts;
    parts.reserve(partsByRoot.size());
    for (const auto& [root, part] : partsByRoot)
        parts.push_back(part);
    std::ranges::sort(parts);
    QStringList names;
    for (const auto& [size, star] : std::span(parts).first(std::min(parts.size() - 1, mostNames)))
        names.append(displayName(galaxy, star));
    return names.join(u", ");
}

void warnOfParts(Report& report, const Galaxy& galaxy, const StarSet& stars, bool isMeantToBeOne)
{
    RowPartition joined = roundTripParts(galaxy);
    const std::int64_t parts = joined.countParts(stars);
    if (parts < 2)
        return;
    report.warnings.append(
        isMeantToBeOne
            ? Tr::tr("The stars are still in %1 parts with no way there and back, since the lanes between those were "
                     "cut or made one-way by hand. Draw a two-way lane from %2 to the rest.")
                  .arg(displayCount(parts), namesOfSmallest(galaxy, stars, joined))
            : Tr::tr("The stars are in %1 parts that cannot reach each other. Join the islands to connect them.")
                  .arg(displayCount(parts)));
}

/// The shortest joins. On a flat map they cross a lane only where nothing else joins two parts.
ChosenNetwork chooseJoins(const Galaxy& galaxy, const StarSet& stars, RowPartition& joined, Progress& progress)
{
    const IsBarred isBarred = handBars(galaxy);
    if (joined.countParts(stars) < 2 || !areFlat(galaxy, stars))
        return {shortestJoins(galaxy, stars, joined, isBarred, progress)};
    const Crossings lanes(galaxy, lanesOver(galaxy, stars));
    ChosenNetwork joins{shortestJoins(
        galaxy, stars, joined, [&](StarPair pair) { return isBarred(pair) || lanes.isAnyCrossedBy(pair); }, progress)};
    const std::vector<StarPair> crossing = shortestJoins(galaxy, stars, joined, isBarred, progress);
    joins.pairs.insert(joins.pairs.end(), crossing.begin(), crossing.end());
    joins.crossingCount = int(crossing.size());
    return joins;
}

} // namespace

Result<Outcome> generateLanes(const Galaxy& galaxy, const GenerateLanes& request, Progress& progress)
{
    return attempt([&] {
        check(request.shape);
        const StarSet stars = request.scope.stars & galaxy.stars();
        if (stars.count() < 2)
            throw Error(Tr::tr("A network needs at least two stars."));
        Report report;
        NetworkShape shape = request.shape;
        if (!shape.isFlat)
            shape.isFlat = areFlat(galaxy, stars);

        std::vector<NeighborLink> links = neighborLinks(galaxy, stars, *shape.isFlat, progress);
        Draft draft(galaxy);
        const int old = int(cutGeneratedLanes(draft, stars));
        RowPartition joined(galaxy);
        const ChosenNetwork network =
            chooseNetwork(draft.galaxy(), stars, std::move(links), shape, joined, handBars(galaxy), progress);

        progress.begin(Tr::tr("Gathering the changes"), 0);
        const int laid = int(addGeneratedLanes(draft, network, shape.maxLengthLy, report));
        record(draft, request.scope, stars, shape);
        if (joined.countParts(stars) > 1)
            warnOfParts(report, draft.galaxy(), stars, shape.isConnected);
        report.summary = old == 0 ? Tr::tr("Laid %Ln lane(s).", nullptr, laid)
                                  : Tr::tr("Laid %Ln lane(s) in place of %1.", nullptr, laid).arg(displayCount(old));
        return Outcome{draft.changes(Tr::tr("Generate Lanes")), report};
    });
}

Result<Outcome> clearLanes(const Galaxy& galaxy, const Scope& scope)
{
    return attempt([&] {
        Report report;
        const StarSet stars = scope.stars & galaxy.stars();
        Draft draft(galaxy);
        report.summary = Tr::tr("Removed %Ln generated lane(s).", nullptr, int(cutGeneratedLanes(draft, stars)));
        forgetCutsAmong(draft, stars);
        record(draft, scope, {}, std::nullopt);
        return Outcome{draft.changes(Tr::tr("Clear Lanes")), report};
    });
}

Result<Outcome> joinIslands(const Galaxy& galaxy, const JoinIslands& request, Progress& progress)
{
    return attempt([&] {
        Report report;
        const StarSet spared = request.includesLoneStars ? StarSet() : findIslands(galaxy, request.stars).loneStars;
        const StarSet stars = (request.stars & galaxy.stars()) - spared;
        RowPartition joined = roundTripParts(galaxy);
        const ChosenNetwork joins = chooseJoins(galaxy, stars, joined, progress);
        Draft draft(galaxy);
        const int count = int(addGeneratedLanes(draft, joins, std::nullopt, report));
        if (joined.countParts(stars) > 1)
            warnOfParts(report, draft.galaxy(), stars, true);
        report.summary = count == 0 ? Tr::tr("There are no islands that can be joined.")
                                    : Tr::tr("Joined the islands with %Ln lane(s).", nullptr, count);
        return Outcome{draft.changes(Tr::tr("Join Islands")), report};
    });
}

} // namespace starwright
