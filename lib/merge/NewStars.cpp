#include "merge/StarComparison.h"
#include "merge/Steps.h"
#include "query/ChartQueries.h"
#include "query/StarMentions.h"

namespace starwright::merging {
namespace {

using NewIdOf = std::map<StarId, StarId>;

/// Calls `change` for every StarId within `value`.
template <class T>
void forEachStarId(T& value, const std::function<void(StarId&)>& change)
{
    if constexpr (std::same_as<T, StarId>) {
        change(value);
    } else if constexpr (std::same_as<T, std::optional<StarId>>) {
        if (value)
            change(*value);
    } else if constexpr (std::same_as<T, std::set<StarId>>) {
        std::vector<StarId> ids(value.begin(), value.end());
        forEachStarId(ids, change);
        value = {ids.begin(), ids.end()};
    } else if constexpr (Record<T>) {
        forEachMember([&](const char*, auto& member) { forEachStarId(member, change); }, value);
    } else if constexpr (requires { value.push_back(value.front()); }) {
        for (auto& item : value)
            forEachStarId(item, change);
    }
}

void renumber(Galaxy& galaxy, const NewIdOf& newIds)
{
    const auto change = [&](StarId& id) { id = newIds.contains(id) ? newIds.at(id) : id; };
    Galaxy::Header header = galaxy.header();
    header.retiredIds = galaxy.retiredIds();
    forEachStarId(header.chart, change);
    rewriteStoredQueries(header.chart, [&](std::string_view query) {
        return withStarsRespelled(query, galaxy.fields(), [&](const std::string& reference) {
            const auto found = std::ranges::find(newIds, reference, [](auto& ids) { return idReference(ids.first); });
            return found == newIds.end() ? reference : idReference(found->second);
        });
    });

    std::vector<Lane> lanes;
    galaxy.lanes().forEach([&](Lane lane) {
        change(lane.first);
        change(lane.second);
        if (lane.first > lane.second) {
            std::swap(lane.first, lane.second);
            if (lane.way != Lane::Way::Both)
                lane.way = lane.way == Lane::Way::Forward ? Lane::Way::Backward : Lane::Way::Forward;
        }
        lanes.push_back(lane);
    });
    std::ranges::sort(lanes, {}, &Lane::pair);
    header.lanes = Lanes(lanes);

    StarTable stars = galaxy.table().gather(galaxy.stars().rows());
    for (const FieldInfo& info : galaxy.fields()) {
        if (info.field != Field::Id && info.type != FieldType::Star)
            continue;
        Column<std::int32_t> ids;
        for (Row row = 0; row < stars.size(); ++row) {
            StarId id{stars.typed<std::int32_t>(info.field)[row]};
            change(id);
            ids.append(std::int32_t(id));
        }
        stars.column(info.field) = ids;
    }
    galaxy = Galaxy(std::move(header), stars);
}

/// An id that none of the galaxies has used. It follows from the star, so it is the same in every run.
StarId freeIdFor(Sides& sides, const Galaxy& owner, StarId star, std::set<StarId>& taken)
{
    constexpr std::size_t spread = 1 << 29;
    const Vec3 place = owner.position(rowIn(owner, star));
    StarId id{int(addedStarIds.first) + int(qHashMulti(0, int(star), place.x, place.y, place.z) % spread)};
    const auto isUsedIn = [&](const Galaxy& galaxy) { return !galaxy.isUnused({id, id}); };
    while (std::ranges::any_of(sides.all(), isUsedIn) || !taken.insert(id).second)
        id = StarId{int(id) + 1};
    return id;
}

/// Gives a star of `loser` the values that it has in `winner`.
void overwrite(Galaxy& loser, const Galaxy& winner, const std::vector<StarId>& stars)
{
    const std::vector<Row> rows = rowsIn(winner, stars);
    ChangeSet changes;
    for (const FieldInfo& info : loser.fields()) {
        if (const FieldInfo* source = winner.fields().counterpart(info))
            changes.edits.push_back({info.field, stars, gather(winner.table().column(source->field), rows)});
    }
    applyTo(loser, std::move(changes));
}

} // namespace

void alignNewStars(Sides& sides)
{
    const Galaxy ours = sides.ours();
    const Galaxy theirs = sides.theirs();
    std::vector<Row> ourRows = StarMatch(sides.base(), ours).added;
    std::erase_if(ourRows, [&](Row row) { return !theirs.rowOf(ours.id(row)); });

    const auto changed = changedRows(ours.table(), ourRows, theirs.table(), rowsIn(theirs, ours.ids(ourRows)));
    StarSet unlike;
    for (const FieldInfo& info : theirs.fields()) {
        if (ours.fields().counterpart(info))
            unlike |= StarSet::of(changed[std::size_t(info.field)]);
    }

    std::map<MergeSide, std::vector<StarId>> overwritten;
    std::map<MergeSide, NewIdOf> renumbered;
    std::set<StarId> taken;
    unlike.forEach([&](Row theirRow) {
        const StarId id = theirs.id(theirRow);
        const Row ourRow = rowIn(ours, id);
        const bool isOneStar = ours.position(ourRow) == theirs.position(theirRow);
        const Spot spot{sides.words().spotOf(id).key,
                        isOneStar ? Tr::tr("%1, added on both sides").arg(sides.words()(id))
                                  : Tr::tr("Which of two new stars keeps the id %1 (both stay)").arg(int(id)),
                        id};
        const MergeSide loser = otherThan(sides.settle(spot, [&] {
            return Versions{Tr::tr("none"), sides.words().star(ours.table(), ourRow),
                            sides.words().star(theirs.table(), theirRow)};
        }));
        if (isOneStar)
            return overwritten[loser].push_back(id);
        const StarId fresh = renumbered[loser][id] = freeIdFor(sides, sides[loser], id, taken);
        sides.note(Tr::tr("%1 now has the id %2.").arg(ValueWords({&sides[loser]})(id), QString::number(int(fresh))));
    });
    for (const auto& [side, stars] : overwritten)
        overwrite(sides[side], sides[otherThan(side)], stars);
    for (const auto& [side, newIds] : renumbered)
        renumber(sides[side], newIds);
}

} // namespace starwright::merging
