#include "ops/lanes/MendLanes.h"

#include "navigation/RoundTrips.h"
#include "ops/References.h"
#include "ops/lanes/GeneratedLanes.h"
#include "ops/lanes/LaneRecords.h"
#include "ops/shaping/PassSettings.h"
#include "query/Query.h"

namespace starwright {
namespace {

/// The stars that are still there, and had a lane to one that is not.
StarSet bereftStars(const Draft& draft)
{
    StarSet ends;
    for (const Lane& lane : lanesTouching(draft.original(), draft.original().stars() - draft.galaxy().stars())) {
        for (const StarId end : {lane.first, lane.second}) {
            if (const std::optional<Row> row = draft.galaxy().rowOf(end))
                ends.insert(*row);
        }
    }
    return ends;
}

/// `core` and enough of the other `stars` on every side to decide who its neighbours are.
StarSet withSurroundings(const Galaxy& galaxy, const StarSet& core, const StarSet& stars)
{
    constexpr std::int64_t minSurroundingStars = 2000;
    Box box;
    core.forEach([&](Row row) { box.include(galaxy.position(row)); });
    const Vec2 center(box.center());
    const double radius = glm::length(Vec2(box.size())) / 2;
    std::vector<std::pair<double, Row>> farther;
    StarSet near;
    stars.forEach([&](Row row) {
        if (const double distance = glm::distance(Vec2(galaxy.position(row)), center); distance <= 1.5 * radius)
            near.insert(row);
        else
            farther.emplace_back(distance, row);
    });
    const auto end = farther.begin() + std::min(minSurroundingStars, std::ssize(farther));
    std::ranges::nth_element(farther, end);
    std::for_each(farther.begin(), end, [&](const auto& star) { near.insert(star.second); });
    return near;
}

/// Those of `stars` that are joined to any of `core`.
StarSet joinedTo(const StarSet& core, const StarSet& stars, RowPartition& joined)
{
    StarSet roots;
    core.forEach([&](Row row) { roots.insert(joined.root(row)); });
    StarSet found;
    stars.forEach([&](Row row) {
        if (roots.contains(joined.root(row)))
            found.insert(row);
    });
    return found;
}

/// Lays one network anew round the newcomers and the bereft stars that it covers.
void mendNetwork(Draft& draft, const Pass& pass, const StarSet& bereft, Report& report, Progress& progress)
{
    const Galaxy& galaxy = draft.galaxy();
    std::optional<NetworkShape> shape = networkShapeOf(pass);
    const StarSet stars = scopeOf(galaxy, pass.where)->stars;
    const StarSet newcomers = stars - draft.original().stars();
    const auto areOld = [&](StarPair pair) { return !newcomers.contains(pair.one) && !newcomers.contains(pair.other); };
    if (!newcomers.isEmpty()) // What earlier networks have given them gives way, as it did at first.
        cutGeneratedLanes(draft, stars, areOld);
    StarSet touched = newcomers | (bereft & stars);
    if (!shape || touched.isEmpty() || (newcomers.isEmpty() && !shape->isConnected))
        return;

    const StarSet near = withSurroundings(galaxy, touched, stars);
    const std::vector<NeighborLink> links = neighborLinks(galaxy, near, *shape->isFlat, progress);
    std::vector<std::pair<Row, Row>> oldNeighbors;
    for (const NeighborLink& link : links) {
        if (!areOld(link.pair)) {
            touched.insert(link.pair.one);
            touched.insert(link.pair.other);
        } else if (*shape->isFlat) {
            oldNeighbors.emplace_back(std::minmax(link.pair.one, link.pair.other));
        }
    }
    touched &= stars;
    if (*shape->isFlat && !newcomers.isEmpty()) {
        // New lanes would cross an old one whose ends a newcomer has come between.
        std::ranges::sort(oldNeighbors);
        cutGeneratedLanes(draft, touched, [&](StarPair pair) {
            return std::ranges::binary_search(oldNeighbors, std::pair<Row, Row>(std::minmax(pair.one, pair.other)));
        });
    }

    RowPartition joined = roundTripParts(galaxy);
    const IsBarred isBarred = handBars(galaxy);
    const auto lay = [&](const StarSet& among, double density, bool isConnected) {
        std::vector<NeighborLink> usable = links;
        keepLinksAmong(usable, among);
        const NetworkShape part{density, shape->maxLengthLy, isConnected, shape->isFlat, shape->seed};
        return int(addGeneratedLanes(draft,
                                     chooseNetwork(galaxy, among, std::move(usable), part, joined, isBarred, progress),
                                     shape->maxLengthLy, report));
    };
    int count = newcomers.isEmpty() ? 0 : lay(touched, shape->density, false);
    if (shape->isConnected)
        count += lay(joinedTo(touched, near, joined), 0, true);
    if (newcomers.isEmpty() && count > 0)
        report.warnings.append(Tr::tr("Laid %Ln lane(s) to keep the network connected.", nullptr, count));
}

} // namespace

void mendLanes(Draft& draft, Report& report, Progress& progress)
{
    const StarSet bereft = bereftStars(draft);
    if (bereft.isEmpty() && (draft.galaxy().stars() - draft.original().stars()).isEmpty())
        return;
    for (const Pass& pass : std::vector(draft.galaxy().chart().passes)) {
        if (pass.kind == lanesPass)
            layOrWarn(draft, pass, report, [&](Draft& trial) { mendNetwork(trial, pass, bereft, report, progress); });
    }
    if (bereft.count() > 1
        && roundTripParts(draft.galaxy()).countParts(bereft) > roundTripParts(draft.original()).countParts(bereft))
        report.warnings.append(Tr::tr("This splits the network of lanes. Join the islands to connect it again."));
}

} // namespace starwright
