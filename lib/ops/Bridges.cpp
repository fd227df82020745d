#include "ops/Bridges.h"

#include "ops/CopyNames.h"
#include "ops/Edit.h"
#include "query/Journeys.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// Each gap costs a search. A journey that has more needs a longer range, not more stars.
constexpr int maxGaps = 100;
constexpr int maxBridgingStars = 1000;

Error tooManyError()
{
    return Error(Tr::tr("Bridging would take more than %1 gaps or %L2 stars. Use a longer range.")
                     .arg(maxGaps)
                     .arg(maxBridgingStars));
}

/// The longest hop that the drive is sure to make between a star of one solar mass and either end of the gap.
double longestStepLy(const Galaxy& galaxy, const Drive& drive, const RouteGap& gap)
{
    const StarTable& stars = galaxy.table();
    const double lightest = std::min({stars.number(Field::Mass, gap.from), stars.number(Field::Mass, gap.to), 1.0});
    const double share = drive.kind == Drive::Kind::Gravity ? (std::sqrt(lightest) + 1) / 2 : 1;
    return drive.rangeLy * share * 0.999; // Rounding must not push a hop out of range.
}

/// Evenly spaced places that split the gap into hops which the drive can make.
std::vector<Vec3> steppingStones(const Galaxy& galaxy, const Drive& drive, const RouteGap& gap)
{
    const Vec3 from = galaxy.position(gap.from);
    const Vec3 to = galaxy.position(gap.to);
    const double steps = std::max(std::ceil(glm::distance(from, to) / longestStepLy(galaxy, drive, gap)), 2.0);
    if (steps > maxBridgingStars + 1)
        throw tooManyError();
    std::vector<Vec3> places;
    for (int step = 1; step < int(steps); ++step)
        places.push_back(from + (to - from) * (step / steps));
    return places;
}

void addBridgingStars(Draft& draft, std::span<const Vec3> places, Progress& progress)
{
    TextColumn wanted;
    for (std::size_t index = 0; index < places.size(); ++index)
        wanted.append(Tr::tr("Bridge").toStdString());
    const TextColumn names = withUnusedNames(draft.galaxy(), wanted);
    for (Row index = 0; index < names.size(); ++index) {
        const Vec3 place = places[index];
        const AddStar star{{{Field::Name, std::string(names[index])},
                            {Field::X, place.x},
                            {Field::Y, place.y},
                            {Field::Z, place.z},
                            {Field::Mass, 1.0}}};
        draft.apply(addStar(draft.galaxy(), star).value().changes);
        progress.advance(0);
    }
}

/// Bridges gap after gap in a scratch copy, and returns the places of the new stars that the route then passes.
std::vector<Vec3> neededPlaces(const Galaxy& galaxy, const Journey& journey, Progress& progress)
{
    Draft trial(galaxy);
    std::vector<RouteGap> bridged;
    Route route = routeOf(galaxy, journey, progress).value();
    while (!route.isFound) {
        if (journey.drive.kind == Drive::Kind::Lanes)
            throw Error(Tr::tr("New stars are of no use to the lanes drive. Draw a lane across the gap instead."));
        if (!route.gap || std::ranges::count(bridged, *route.gap) > 0)
            throw Error(Tr::tr("New stars would not open this route. Change what it avoids, or where it refuels."));
        bridged.push_back(*route.gap);
        addBridgingStars(trial, steppingStones(trial.galaxy(), journey.drive, bridged.back()), progress);
        if (bridged.size() > maxGaps || trial.galaxy().starCount() - galaxy.starCount() > maxBridgingStars)
            throw tooManyError();
        route = routeOf(trial.galaxy(), journey, progress).value();
    }
    std::vector<Vec3> places;
    (StarSet::of(route.stars) - galaxy.stars()).forEach([&](Row star) {
        places.push_back(trial.galaxy().position(star));
    });
    return places;
}

} // namespace

bool canBeBridged(const Journey& journey, const Route& route)
{
    return !route.isFound && route.gap && journey.drive.kind != Drive::Kind::Lanes;
}

Result<Outcome> addBridges(const Galaxy& galaxy, const Journey& journey, Progress& progress)
{
    return attempt([&] {
        const std::vector<Vec3> places = neededPlaces(galaxy, journey, progress);
        if (places.empty())
            return Outcome{.report = {Tr::tr("There is a route already, so no star was added.")}};
        Draft draft(galaxy);
        addBridgingStars(draft, places, progress);
        const int count = int(places.size());
        return Outcome{draft.changes(Tr::tr("Add Bridging Star(s)", nullptr, count)),
                       {Tr::tr("Added %Ln bridging star(s).", nullptr, count)}};
    });
}

} // namespace starwright
