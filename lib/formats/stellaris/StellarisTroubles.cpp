#include "formats/stellaris/StellarisTroubles.h"

#include "core/Text.h"
#include "model/LanesAmong.h"
#include "navigation/RowPartition.h"

#include <algorithm>
#include <cmath>

namespace starwright {
namespace {

/// The size of the largest galaxy that the game itself makes.
constexpr std::int64_t mostBriskStars = 1000;
/// The game puts a system that lies farther along either axis on the map's border.
constexpr double borderDistance = 500;

template <class Test>
StarSet starsThat(const StarSet& stars, Test test)
{
    StarSet found;
    stars.forEach([&](Row row) {
        if (test(row))
            found.insert(row);
    });
    return found;
}

template <class Test>
StarSet endsOfLanesThat(const Galaxy& galaxy, const StarSet& stars, Test test)
{
    StarSet ends;
    forEachLaneAmong(galaxy, stars, [&](const Lane& lane, Row first, Row second) {
        if (test(lane)) {
            ends.insert(first);
            ends.insert(second);
        }
    });
    return ends;
}

template <class Test>
StarSet starsNamedWith(const Galaxy& galaxy, const StarSet& stars, Test test)
{
    return starsThat(stars, [&](Row row) { return std::ranges::any_of(galaxy.name(row), test); });
}

bool isControl(unsigned char byte)
{
    return byte < ' ';
}

/// Whether `byte` begins a character past the Latin and Cyrillic blocks, which end at U+04FF.
bool beginsRareLetter(unsigned char byte)
{
    return byte > 0xD3;
}

/// The stars outside the largest group that lanes join.
StarSet cutOffStars(const Galaxy& galaxy, const StarSet& stars)
{
    RowPartition groups(galaxy);
    forEachLaneAmong(galaxy, stars, [&](const Lane&, Row first, Row second) { groups.join(first, second); });
    std::vector<Row> sizes(galaxy.table().size());
    stars.forEach([&](Row row) { ++sizes[groups.root(row)]; });
    const auto largest = Row(std::ranges::max_element(sizes) - sizes.begin());
    return starsThat(stars, [&](Row row) { return groups.root(row) != largest; });
}

/// The stars that share their whole coordinates with another. Those of the game's own maps lie some ten units apart.
StarSet stackedStars(const StarSet& stars, const ScenarioLayout& layout)
{
    std::vector<std::pair<std::pair<float, float>, Row>> places;
    stars.forEach([&](Row row) {
        const Vec2 position = glm::round(layout.position(row));
        places.push_back({{float(position.x), float(position.y)}, row});
    });
    std::ranges::sort(places);
    StarSet stacked;
    for (std::size_t index = 1; index < places.size(); ++index) {
        if (places[index].first == places[index - 1].first) {
            stacked.insert(places[index - 1].second);
            stacked.insert(places[index].second);
        }
    }
    return stacked;
}

} // namespace

std::vector<ExportTrouble> stellarisTroubles(const Galaxy& galaxy, const StarSet& stars, const ScenarioLayout& layout)
{
    std::vector<ExportTrouble> troubles;
    if (stars.count() > mostBriskStars) {
        troubles.push_back({Tr::tr("Stellaris slows down with more than about %1 stars, and this map has %2.")
                                .arg(displayCount(mostBriskStars), displayCount(stars.count()))});
    }
    const auto report = [&](const QString& sentence, const StarSet& concerned) {
        if (!concerned.isEmpty())
            troubles.push_back({sentence, concerned});
    };
    report(Tr::tr("Stellaris has no one-way lanes, so these lead both ways."),
           endsOfLanesThat(galaxy, stars, [](const Lane& lane) { return lane.way != Lane::Way::Both; }));
    report(Tr::tr("A Stellaris scenario cannot place wormholes, so these become hyperlanes."),
           endsOfLanesThat(galaxy, stars, [](const Lane& lane) { return lane.kind == Lane::Kind::Wormhole; }));
    report(Tr::tr("A name in Stellaris cannot hold a line break or a tab, so a space takes its place."),
           starsNamedWith(galaxy, stars, isControl));
    report(Tr::tr("Some names have characters that the fonts of Stellaris may lack. They are written as they are."),
           starsNamedWith(galaxy, stars, beginsRareLetter));
    report(
        Tr::tr("Stellaris moves a star that is more than %1 units out to the border of its map.").arg(borderDistance),
        starsThat(stars, [&](Row row) {
            const Vec2 distance = glm::abs(layout.position(row));
            return std::max(distance.x, distance.y) > borderDistance;
        }));
    report(Tr::tr("Some stars lie on top of each other on the flat map of Stellaris."), stackedStars(stars, layout));
    if (!layout.hasRandomLanes)
        report(Tr::tr("No lanes lead from the main part of the map to some stars."), cutOffStars(galaxy, stars));
    return troubles;
}

} // namespace starwright
