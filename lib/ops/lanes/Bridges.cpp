#include "ops/lanes/Bridges.h"

#include "model/FieldValues.h"
#include "ops/stars/CopyNames.h"
#include "ops/stars/Edit.h"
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

/// A star that is to be added, but for its name.
using Stone = std::vector<Assignment>;

/// It has the faction, tags and custom values of `model`, so that a route that may pass the one may pass the other.
Stone stoneAt(const Vec3& place, const Galaxy& galaxy, Row model)
{
    Stone stone{{Field::X, place.x}, {Field::Y, place.y}, {Field::Z, place.z}, {Field::Mass, 1.0}};
    for (const FieldInfo& info : galaxy.fields()) {
        if (info.field == Field::Faction || info.field == Field::Tags
            || (info.isCustom() && info.type != FieldType::Star && info.type != FieldType::Text))
            stone.push_back({info.field, fieldValue(galaxy, model, info.field)});
    }
    return stone;
}

/// Evenly spaced stars that split the gap into hops which the drive can make.
std::vector<Stone> steppingStones(const Galaxy& galaxy, const Drive& drive, const RouteGap& gap)
{
    const Vec3 from = galaxy.position(gap.from);
    const Vec3 to = galaxy.position(gap.to);
    const double steps = std::max(std::ceil(glm::distance(from, to) / longestStepLy(galaxy, drive, gap)), 2.0);
    if (steps > maxBridgingStars + 1)
        throw tooManyError();
    std::vector<Stone> stones;
    for (int step = 1; step < int(steps); ++step)
        stones.push_back(stoneAt(from + (to - from) * (step / steps), galaxy, gap.from));
    return stones;
}

void addBridgingStars(Draft& draft, std::span<const Stone> stones, Progress& progress)
{
    TextColumn wanted;
    for (std::size_t index = 0; index < stones.size(); ++index)
        wanted.append(Tr::tr("Bridge").toStdString());
    const TextColumn names = withUnusedNames(draft.galaxy(), wanted);
    for (Row index = 0; index < names.size(); ++index) {
        AddStar star{stones[index]};
        star.assignments.push_back({Field::Name, std::string(names[index])});
        draft.apply(addStar(draft.galaxy(), star).value().changes);
        progress.advance(0);
    }
}

/// Bridges gap after gap in a scratch copy, and returns the new stars that the route then passes.
std::vector<Stone> neededStones(const Galaxy& galaxy, const Journey& journey, Progress& progress)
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
    std::vector<Stone> stones;
    (StarSet::of(route.stars) - galaxy.stars()).forEach([&](Row star) {
        stones.push_back(stoneAt(trial.galaxy().position(star), trial.galaxy(), star));
    });
    return stones;
}

} // namespace

bool canBeBridged(const Journey& journey, const Route& route)
{
    return !route.isFound && route.gap && journey.drive.kind != Drive::Kind::Lanes;
}

Result<Outcome> addBridges(const Galaxy& galaxy, const Journey& journey, Progress& progress)
{
    return attempt([&] {
        const std::vector<Stone> stones = neededStones(galaxy, journey, progress);
        if (stones.empty())
            return Outcome{.report = {Tr::tr("There is a route already, so no star was added.")}};
        Draft draft(galaxy);
        addBridgingStars(draft, stones, progress);
        const int count = int(stones.size());
        return Outcome{draft.changes(Tr::tr("Add Bridging Star(s)", nullptr, count)),
                       {Tr::tr("Added %Ln bridging star(s).", nullptr, count)}};
    });
}

} // namespace starwright
