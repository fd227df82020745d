#include "ops/ProblemFixes.h"

#include "core/Text.h"
#include "model/FieldValues.h"
#include "ops/lanes/Bridges.h"
#include "ops/lanes/LaneNetwork.h"
#include "ops/lanes/Lanes.h"
#include "ops/names/Rename.h"
#include "ops/stars/Edit.h"
#include "query/Journeys.h"
#include "review/IslandProblems.h"
#include "review/Stacks.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace starwright {
namespace {

/// About how far apart nudged stars end up: less than neighbours in a cluster, and far more than a stack's width.
constexpr double nudgeLy = 0.5;

Outcome nameTheNameless(const Galaxy& galaxy, const StarSet& nameless, Progress& progress)
{
    Report report;
    const StarSet stars = withoutLocked(galaxy, nameless, report);
    Draft draft(galaxy);
    draft.mark(stars, HandEdit::Name, false);
    giveFreshNames(draft, stars, 1, progress);
    const int count = int(stars.count());
    report.summary = Tr::tr("Named %Ln star(s).", nullptr, count);
    return {draft.changes(Tr::tr("Name Star(s)", nullptr, count)), report};
}

/// The place of a seed in a sunflower's head, which spreads any number evenly. It keeps a flat map flat.
Vec2 sunflowerOffset(int seed)
{
    const double angle = seed * 2 * std::numbers::pi / (std::numbers::phi * std::numbers::phi);
    return nudgeLy * std::sqrt(seed) * Vec2(std::cos(angle), std::sin(angle));
}

/// In each stack one star stays: one that is locked, or else pinned, or else the first.
Outcome nudgeApart(const Galaxy& galaxy, const StarSet& stacked, Progress& progress)
{
    const StarSet locked = flaggedStars(galaxy, Field::Locked);
    const StarSet pinned = flaggedStars(galaxy, Field::Pinned);
    const auto claimOf = [&](Row row) { return std::pair(locked.contains(row), pinned.contains(row)); };
    const auto inRange = [&](Field field, double coordinate) {
        return std::clamp(coordinate, galaxy.fields()[field].min, galaxy.fields()[field].max);
    };
    StarSet leaving;
    std::vector<Row> rows;
    Column<double> xs;
    Column<double> ys;
    for (const std::vector<Row>& stack : findStacks(galaxy, stacked, progress)) {
        const Row staying = std::ranges::max(stack, {}, claimOf);
        for (int seed = 0; const Row row : stack) {
            if (row != staying)
                leaving.insert(row);
            if (row == staying || locked.contains(row))
                continue;
            const Vec2 place = Vec2(galaxy.position(staying)) + sunflowerOffset(++seed);
            rows.push_back(row);
            xs.append(inRange(Field::X, place.x));
            ys.append(inRange(Field::Y, place.y));
        }
    }
    Report report{Tr::tr("Nudged %Ln star(s) aside.", nullptr, int(rows.size()))};
    withoutLocked(galaxy, leaving, report);
    Draft draft(galaxy);
    setByHand(draft, Field::X, rows, xs);
    setByHand(draft, Field::Y, rows, ys);
    return {draft.changes(Tr::tr("Nudge Stars Apart")), report};
}

/// One lane opens one leg.
Outcome drawMissingLanes(const Galaxy& galaxy, const Journey& journey, Progress& progress)
{
    Draft draft(galaxy);
    QStringList sentences;
    for (Route route = routeOf(galaxy, journey, progress).value(); !route.isFound;
         route = routeOf(draft.galaxy(), journey, progress).value()) {
        if (!route.gap || sentences.size() == std::ssize(journey.stops))
            throw Error(Tr::tr("New lanes would not open this route. Change what it avoids, or where it refuels."));
        Outcome drawn = drawLane(draft.galaxy(), {route.gap->from, route.gap->to}).value();
        sentences.append(drawn.report.summary);
        draft.apply(std::move(drawn.changes));
    }
    return {draft.changes(Tr::tr("Draw Lane")), {sentences.join(u' ')}};
}

Outcome mendRoute(const Galaxy& galaxy, const Journey& journey, Progress& progress)
{
    return journey.drive.kind == Drive::Kind::Lanes ? drawMissingLanes(galaxy, journey, progress)
                                                    : addBridges(galaxy, journey, progress).value();
}

} // namespace

Result<Outcome> fixProblem(const Galaxy& galaxy, const Problem& problem, Progress& progress)
{
    return attempt([&] {
        switch (problem.kind) {
        case Problem::Kind::DuplicateNames:
            return renameDuplicates(galaxy, progress).value();
        case Problem::Kind::EmptyNames:
            return nameTheNameless(galaxy, problem.stars, progress);
        case Problem::Kind::StackedStars:
            return nudgeApart(galaxy, problem.stars, progress);
        case Problem::Kind::Islands:
            return joinIslands(galaxy, {problem.stars | starsOnOrdinaryLanes(galaxy)}, progress).value();
        case Problem::Kind::OverlongLanes:
            return cutLanes(galaxy, problem.lanes).value();
        case Problem::Kind::BrokenRoute:
            return mendRoute(galaxy, *findSavedRoute(galaxy.chart(), problem.subject).value(), progress);
        case Problem::Kind::ExportTrouble:
            break;
        }
        throw Error(Tr::tr("This problem has no obvious fix."));
    });
}

Result<Outcome> fixProblems(const Galaxy& galaxy, std::span<const Problem::Kind> kinds, Progress& progress)
{
    return attempt([&] {
        Draft draft(galaxy);
        QStringList summaries;
        QStringList warnings;
        for (const Problem::Kind kind : kinds) {
            const std::vector<Problem> problems = findProblems(draft.galaxy(), kind, progress).value();
            for (const Problem& problem : problems) {
                // An earlier fix may have done this one's work too.
                const bool isSettled =
                    &problem != &problems.front() && findProblems(draft.galaxy(), kind, progress)->empty();
                if (problem.fixLabel.isEmpty() || isSettled)
                    continue;
                Result<Outcome> fix = fixProblem(draft.galaxy(), problem, progress);
                progress.advance(0);
                if (!fix) {
                    warnings.append(fix.error().message());
                    continue;
                }
                summaries.append(fix->report.summary);
                warnings += fix->report.warnings;
                draft.apply(std::move(fix->changes));
            }
        }
        const QString summary = summaries.isEmpty() ? Tr::tr("Nothing was fixed.") : summaries.join(u' ');
        return Outcome{draft.changes(Tr::tr("Fix Problems")), {summary, warnings}};
    });
}

} // namespace starwright
