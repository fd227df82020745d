#include "review/IslandProblems.h"

#include "core/Text.h"
#include "model/LanesAmong.h"
#include "navigation/RoundTrips.h"
#include "query/Query.h"

#include <algorithm>

namespace starwright {
namespace {

/// Where networks were generated and not cleared since. If none was, all stars, provided that most have a lane.
StarSet starsMeantForLanes(const Galaxy& galaxy, const StarSet& network, Progress& progress)
{
    std::optional<StarSet> meant;
    for (const Pass& pass : galaxy.chart().passes) {
        if (pass.kind != "lanes")
            continue;
        const Result<StarSet> stars =
            attempt([&] { return Query::parse(pass.where, galaxy.chart())->matches(galaxy, progress).value(); });
        progress.advance(0);
        if (const StarSet before = meant.value_or(StarSet()); stars)
            meant = pass.settings.empty() ? before - stars.value() : before | stars.value();
    }
    return meant.value_or(2 * network.count() > galaxy.starCount() ? galaxy.stars() : StarSet());
}

/// `stars`, with a spot for each of their parts.
Problem problemOfParts(const StarSet& stars, RowPartition& parts)
{
    Problem problem{.kind = Problem::Kind::Islands, .stars = stars, .fixLabel = Tr::tr("Join Islands")};
    StarSet roots;
    stars.forEach([&](Row row) {
        if (!roots.contains(parts.root(row)))
            problem.spots.push_back(row);
        roots.insert(parts.root(row));
    });
    return problem;
}

} // namespace

StarSet starsOnOrdinaryLanes(const Galaxy& galaxy)
{
    StarSet stars;
    forEachLaneAmong(galaxy, galaxy.stars(), [&](const Lane& lane, Row first, Row second) {
        if (lane.kind == Lane::Kind::Ordinary) {
            stars.insert(first);
            stars.insert(second);
        }
    });
    return stars;
}

std::vector<Problem> islandProblems(const Galaxy& galaxy, Progress& progress)
{
    const StarSet network = starsOnOrdinaryLanes(galaxy);
    if (network.isEmpty())
        return {};
    RowPartition parts = roundTripParts(galaxy);
    std::vector<Row> sizes(galaxy.table().size());
    network.forEach([&](Row row) { ++sizes[parts.root(row)]; });
    const auto mainland = Row(std::ranges::max_element(sizes) - sizes.begin());
    StarSet apart;
    (network | starsMeantForLanes(galaxy, network, progress)).forEach([&](Row row) {
        if (parts.root(row) != mainland)
            apart.insert(row);
    });
    if (apart.isEmpty())
        return {};

    RowPartition islands(galaxy);
    forEachLaneAmong(galaxy, galaxy.stars(), [&](const Lane&, Row first, Row second) { islands.join(first, second); });
    StarSet trapped;
    apart.forEach([&](Row row) {
        if (islands.root(row) == islands.root(mainland))
            trapped.insert(row);
    });
    const StarSet cutOff = (apart - trapped) & network;
    const StarSet lone = apart - trapped - network;

    std::vector<Problem> problems;
    const auto add = [&](Problem problem, const QString& sentence) {
        problem.sentence = sentence;
        if (!problem.spots.empty())
            problems.push_back(std::move(problem));
    };
    const Problem ofIslands = problemOfParts(cutOff, islands);
    add(ofIslands, Tr::tr("The lane network has %Ln island(s) apart from its main part, with %1 stars in all.", nullptr,
                          int(ofIslands.spots.size()))
                       .arg(displayCount(cutOff.count())));
    add(problemOfParts(trapped, parts),
        Tr::tr("One-way lanes leave %Ln star(s) with no way to the rest and back.", nullptr, int(trapped.count())));
    add(problemOfParts(lone, parts), Tr::tr("The lane network leaves out %Ln star(s).", nullptr, int(lone.count())));
    return problems;
}

} // namespace starwright
