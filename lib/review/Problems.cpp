#include "review/Problems.h"

#include "core/Text.h"
#include "query/RepeatedNames.h"
#include "query/Staleness.h"
#include "review/IslandProblems.h"
#include "review/OverlongLanes.h"
#include "review/PresetProblems.h"
#include "review/RouteProblems.h"
#include "review/Stacks.h"

#include <algorithm>

namespace starwright {
namespace {

using Kind = Problem::Kind;

std::vector<Problem> duplicateNameProblems(const Galaxy& galaxy)
{
    std::vector<Row> rows;
    for (const std::vector<Row>& group : starsSharingNames(galaxy))
        rows.insert(rows.end(), group.begin(), group.end());
    if (rows.empty())
        return {};
    return {{.kind = Kind::DuplicateNames,
             .sentence = Tr::tr("%1 stars share their name with another, such as \"%2\".")
                             .arg(displayCount(std::ssize(rows)), toQString(galaxy.name(rows.front()))),
             .stars = StarSet::of(rows),
             .spots = rows,
             .fixLabel = Tr::tr("Number Them")}};
}

std::vector<Problem> emptyNameProblems(const Galaxy& galaxy)
{
    StarSet stars;
    galaxy.stars().forEach([&](Row row) {
        if (trimmed(galaxy.name(row)).empty())
            stars.insert(row);
    });
    if (stars.isEmpty())
        return {};
    return {{.kind = Kind::EmptyNames,
             .sentence = Tr::tr("Found %Ln star(s) with no name.", nullptr, int(stars.count())),
             .stars = stars,
             .spots = stars.rows(),
             .fixLabel = Tr::tr("Name Them")}};
}

std::vector<Problem> stackProblems(const Galaxy& galaxy, Progress& progress)
{
    Problem problem{.kind = Kind::StackedStars, .fixLabel = Tr::tr("Nudge Apart")};
    for (const std::vector<Row>& stack : findStacks(galaxy, galaxy.stars(), progress)) {
        problem.spots.push_back(stack.front());
        for (const Row row : stack)
            problem.stars.insert(row);
    }
    if (problem.spots.empty())
        return {};
    problem.sentence = Tr::tr("%1 stars lie on top of each other, in %Ln place(s).", nullptr, int(problem.spots.size()))
                           .arg(displayCount(problem.stars.count()));
    return {problem};
}

} // namespace

std::string_view problemKindWord(Problem::Kind kind)
{
    constexpr std::array<std::string_view, problemKinds.size()> words{
        "duplicate-names", "empty-names", "stacked-stars", "islands", "overlong-lanes", "broken-route", "export"};
    return words.at(std::size_t(kind));
}

Result<std::vector<Problem>> findProblems(const Galaxy& galaxy, Kind kind, Progress& progress)
{
    return attempt([&] {
        progress.begin(Tr::tr("Looking for problems"), 0);
        progress.advance(0);
        switch (kind) {
        case Kind::DuplicateNames:
            return duplicateNameProblems(galaxy);
        case Kind::EmptyNames:
            return emptyNameProblems(galaxy);
        case Kind::StackedStars:
            return stackProblems(galaxy, progress);
        case Kind::Islands:
            return islandProblems(galaxy, progress);
        case Kind::OverlongLanes:
            return overlongLaneProblems(galaxy, progress);
        case Kind::BrokenRoute:
            return routeProblems(galaxy, progress);
        case Kind::ExportTrouble:
            break;
        }
        return presetProblems(galaxy, progress);
    });
}

Result<std::vector<Problem>> findProblems(const Galaxy& galaxy, Progress& progress)
{
    return attempt([&] {
        std::vector<Problem> problems;
        for (const Kind kind : problemKinds)
            std::ranges::move(findProblems(galaxy, kind, progress).value(), std::back_inserter(problems));
        return problems;
    });
}

bool canAffectProblems(const Galaxy& galaxy, Kind kind, const GalaxyChange& change)
{
    const Chart& chart = galaxy.chart();
    const auto affectsPass = [&](const Pass& pass) { return canAffectQuery(chart, pass.where, change); };
    const auto affectsRoute = [&](const Journey& route) { return canAffectJourney(chart, route, change); };
    const auto affectsPreset = [&](const ExportPreset& preset) {
        return change.lanes || movesStars(change) || canAffectQuery(chart, preset.where, change)
               || change.fields.intersects(
                   {Field::Name, Field::System, Field::SystemSeed, Field::Planets, Field::Stations});
    };
    switch (kind) {
    case Kind::DuplicateNames:
    case Kind::EmptyNames:
        return change.fields.contains(Field::Name);
    case Kind::StackedStars:
        return movesStars(change);
    case Kind::Islands:
        return change.lanes || change.chart || change.fields.contains(Field::Id)
               || std::ranges::any_of(chart.passes, affectsPass);
    case Kind::OverlongLanes:
        return change.lanes || movesStars(change);
    case Kind::BrokenRoute:
        return change.chart || std::ranges::any_of(chart.routes, affectsRoute);
    case Kind::ExportTrouble:
        break;
    }
    return change.chart || std::ranges::any_of(chart.exportPresets, affectsPreset);
}

} // namespace starwright
