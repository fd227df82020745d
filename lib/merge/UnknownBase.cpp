#include "merge/UnknownBase.h"

#include "merge/Difference.h"
#include "merge/LoneWork.h"
#include "merge/StarComparison.h"
#include "merge/Steps.h"
#include "model/HandWork.h"

// Each difference is settled first, and a base is made up that has the loser's value. To the three-way merge the winner
// has then changed it, and that merge finds the choices that do not go together.

namespace starwright {
namespace {

using namespace merging;

/// Says who wins each difference.
struct Umpire {
    Sides& sides;
    LoneWork work;
    Questions questions;

    /// `worker` is the only side that shows work there, if there is such a side.
    MergeSide settle(std::optional<MergeSide> worker, const Spot& spot, const std::function<Versions()>& describe) const
    {
        return worker && questions == Questions::WhereBothWorked ? *worker : sides.settle(spot, describe);
    }
};

bool hasHad(const Galaxy& galaxy, StarId star)
{
    return !galaxy.isUnused({star, star});
}

bool holdsHandWork(const Galaxy& galaxy, Row star)
{
    const auto bits = [&](Field field) { return unsigned{galaxy.table().typed<std::uint8_t>(field)[star]}; };
    return galaxy.id(star) >= addedStarIds.first || bits(Field::Pinned) != 0
           || (bits(Field::HandEdits) & unsigned(HandEdit::Any)) != 0;
}

/// Those of the stars that only `keeper` has which are to be in the result.
StarSet stayingStars(Sides& sides, MergeSide keeper, std::span<const Row> lone)
{
    const Galaxy& galaxy = sides[keeper];
    const auto describe = [&] { return Versions::from(keeper, {}, Tr::tr("present"), Tr::tr("deleted")); };
    StarSet staying;
    for (const Row row : lone) {
        const StarId id = galaxy.id(row);
        if (!hasHad(sides[otherThan(keeper)], id)
            || (holdsHandWork(galaxy, row)
                && sides.settle(sides.words().spotOf(id).member("presence"), describe) == keeper))
            staying.insert(row);
    }
    return staying;
}

template <class T>
T losingValue(const Umpire& umpire, const Spot& spot, const T& ours, const T& theirs)
{
    const ValueWords& words = umpire.sides.words();
    if (ours == theirs)
        return ours;
    if constexpr (Collection<T>) {
        const ItemsByKey our(ours);
        const ItemsByKey their(theirs);
        std::vector<std::string> keys = our.keys;
        std::ranges::copy_if(their.keys, std::back_inserter(keys), [&](const auto& key) { return !our.find(key); });
        T losers;
        for (const std::string& key : keys) {
            const std::array both{our.find(key), their.find(key)};
            const auto wordsFor = [&](const auto* item) { return item ? words(*item) : Tr::tr("none"); };
            const auto describe = [&] { return Versions{{}, wordsFor(both[0]), wordsFor(both[1])}; };
            const Spot itemSpot{spot.item(key).key, spot.item(titleOf(both[0] ? *both[0] : *both[1])).words};
            const bool areAlike = both[0] && both[1] && *both[0] == *both[1];
            const bool areOursLost =
                areAlike || umpire.settle(LoneWork::inItem(key, our, their), itemSpot, describe) == MergeSide::Theirs;
            if (const auto* loser = areOursLost ? both[0] : both[1])
                losers.insert(losers.end(), *loser);
        }
        return losers;
    } else {
        if constexpr (std::same_as<T, Grid>) {
            Grid loser = ours;
            loser.sectorNames = theirs.sectorNames;
            if (loser == theirs) {
                loser.sectorNames = losingValue(umpire, spot.member("sector"), ours.sectorNames, theirs.sectorNames);
                return loser;
            }
        }
        std::optional<MergeSide> worker;
        if constexpr (requires { ours.has_value(); })
            worker = LoneWork::loneSide(ours.has_value(), theirs.has_value());
        const auto describe = [&] { return Versions{{}, words(ours), words(theirs)}; };
        return umpire.settle(worker, spot, describe) == MergeSide::Ours ? theirs : ours;
    }
}

/// Fields that are one choice, by their places in their field table.
struct FieldGroup {
    std::string name;
    std::vector<Field> fields;
    StarSet differing{}; ///< Rows of theirs.
    StarSet lost{};      ///< Those of them in which their values lose.
};

std::vector<FieldGroup> differingGroups(const Galaxy& ours, const Galaxy& theirs, const StarMatch& match)
{
    const auto changed = changedRows(ours.table(), match.before, theirs.table(), match.after);
    std::vector<FieldGroup> groups{{"position", {positionFields.begin(), positionFields.end()}},
                                   {"system", {systemFields.begin(), systemFields.end()}}};
    for (const FieldInfo& info : theirs.fields()) {
        const auto holds = [&](const FieldGroup& group) { return std::ranges::count(group.fields, info.field) > 0; };
        if (info.field != Field::Pinned && info.field != Field::HandEdits && ours.fields().counterpart(info)
            && std::ranges::none_of(groups, holds))
            groups.push_back({info.name, {info.field}});
    }
    for (FieldGroup& group : groups) {
        for (const Field field : group.fields)
            group.differing |= StarSet::of(changed[std::size_t(field)]);
    }
    std::erase_if(groups, [](const FieldGroup& group) { return group.differing.isEmpty(); });
    return groups;
}

QString groupWords(Sides& sides, MergeSide side, StarId star, const FieldGroup& group)
{
    const Galaxy& galaxy = sides[side];
    if (std::ranges::equal(group.fields, systemFields))
        return systemWords(galaxy, star);
    QStringList parts;
    for (const Field field : group.fields) {
        const FieldInfo& info = *galaxy.fields().counterpart(sides.theirs().fields()[field]);
        const QString value = sides.words().cell(info, valueAt(galaxy.table().column(info.field), rowIn(galaxy, star)));
        parts.append(group.fields.size() == 1 ? value : toQString(info.name) + u' ' + value);
    }
    return parts.join(u", ");
}

/// The base's pins or marks of hand work. Those that both sides have, so that those of either side stay; but where one
/// side wins all of a star's values, its marks of hand work go with them. `AsImported` stays only if both have it.
FieldEdit losingMarks(Sides& sides, const StarMatch& match, std::span<const FieldGroup> groups, Field field)
{
    StarSet lost;
    StarSet won;
    for (const FieldGroup& group : groups) {
        lost |= group.lost;
        won |= group.differing - group.lost;
    }
    Column<std::uint8_t> marks;
    for (std::size_t index = 0; index < match.after.size(); ++index) {
        const Row row = match.after[index];
        const std::uint8_t ours = sides.ours().table().typed<std::uint8_t>(field)[match.before[index]];
        const std::uint8_t theirs = sides.theirs().table().typed<std::uint8_t>(field)[row];
        if (field == Field::HandEdits && lost.contains(row) != won.contains(row))
            marks.append(lost.contains(row) ? theirs : ours);
        else
            marks.append((ours & theirs) | ((ours | theirs) & std::uint8_t(HandEdit::AsImported)));
    }
    return {field, sides.theirs().ids(match.after), marks};
}

/// The edits that give ours, once it has the base's `fields`, the losing values of the stars that both sides have.
std::vector<FieldEdit> losingCells(const Umpire& umpire, const StarMatch& match, const FieldTable& fields,
                                   Progress& progress)
{
    Sides& sides = umpire.sides;
    const Galaxy& ours = sides.ours();
    const Galaxy& theirs = sides.theirs();
    std::vector<FieldGroup> groups = differingGroups(ours, theirs, match);
    for (const Row row : match.after) {
        for (FieldGroup& group : groups) {
            if (!group.differing.contains(row))
                continue;
            progress.advance(0);
            const StarId star = theirs.id(row);
            const auto describe = [&] {
                return Versions{{},
                                groupWords(sides, MergeSide::Ours, star, group),
                                groupWords(sides, MergeSide::Theirs, star, group)};
            };
            const Spot spot = sides.words().spotOf(star).member(group.name);
            if (umpire.settle(umpire.work.inStar(star, group.fields), spot, describe) == MergeSide::Ours)
                group.lost.insert(row);
        }
    }

    std::vector<FieldEdit> edits;
    const auto takeTheirs = [&](Field field, std::span<const Row> rows) {
        if (const FieldInfo* info = fields.counterpart(theirs.fields()[field]))
            edits.push_back({info->field, theirs.ids(rows), gather(theirs.table().column(field), rows)});
    };
    for (const FieldGroup& group : groups) {
        for (const Field field : group.fields)
            takeTheirs(field, group.lost.rows());
    }
    for (const FieldInfo& info : theirs.fields()) {
        if (!ours.fields().counterpart(info))
            takeTheirs(info.field, match.after);
    }
    for (const Field field : {Field::Pinned, Field::HandEdits})
        edits.push_back(losingMarks(sides, match, groups, field));
    return edits;
}

/// The changes that give ours the base's lanes. A lane at a star that only one side has shares the fate of that star.
std::vector<Lane> losingLanes(const Umpire& umpire, const std::function<bool(StarId)>& isNew)
{
    Sides& sides = umpire.sides;
    std::vector<Lane> changes;
    for (const Lane& theirs : sides.theirs().lanes().changesSince(sides.ours().lanes())) {
        const Lane ours = sides.ours().lanes().between(theirs.first, theirs.second);
        const auto joinsStarsOf = [&](const Galaxy& side) { return side.rowOf(ours.first) && side.rowOf(ours.second); };
        const auto describe = [&] { return Versions{{}, sides.words()(ours), sides.words()(theirs)}; };
        bool losesTheirs = false;
        if (isNew(theirs.first) || isNew(theirs.second))
            losesTheirs = theirs.kind == Lane::Kind::None;
        else if (!joinsStarsOf(sides.ours()) || !joinsStarsOf(sides.theirs()))
            losesTheirs = theirs.kind != Lane::Kind::None;
        else if (ours.kind == theirs.kind && ours.way == theirs.way)
            losesTheirs = ours.isHandMade;
        else
            losesTheirs = umpire.settle(umpire.work.inLane(ours, theirs), sides.words().spotOf(theirs), describe)
                          == MergeSide::Ours;
        if (losesTheirs)
            changes.push_back(theirs);
    }
    return changes;
}

} // namespace

Result<MergeOutcome> mergeWithoutBase(const Galaxy& ours, const Galaxy& theirs, const MergeResolutions& resolutions,
                                      Progress& progress, Questions questions)
{
    if (ours.header().identity != theirs.header().identity)
        return mergeGalaxies(ours, ours, theirs, resolutions, progress); // Which says why it cannot be done.
    return attempt([&] {
        Sides sides({ours, ours, theirs}, resolutions);
        const Umpire umpire{sides, {ours, theirs}, questions};
        Chart chart;
        forEachMember([&](const char* name, auto& loser,
                          const auto&... both) { loser = losingValue(umpire, Spot().member(name), both...); },
                      chart, ours.chart(), theirs.chart());
        const StarMatch match(ours, theirs);
        const StarSet ourNew = stayingStars(sides, MergeSide::Ours, match.removed);
        const StarSet theirNew = stayingStars(sides, MergeSide::Theirs, match.added);
        const auto isNew = [&](StarId star) {
            const std::optional<Row> our = ours.rowOf(star);
            const std::optional<Row> their = theirs.rowOf(star);
            return (our && ourNew.contains(*our)) || (their && theirNew.contains(*their));
        };

        // All three get the stars that stay, so that whatever the base refers to is there.
        applyTo(sides.base(), {.added = theirs.table().gather(match.added),
                               .edits = losingCells(umpire, match, FieldTable::of(chart), progress),
                               .chart = chart,
                               .lanes = losingLanes(umpire, isNew)});
        applyTo(sides.ours(), {.added = theirs.table().gather(theirNew.rows())});
        applyTo(sides.theirs(), {.added = ours.table().gather(ourNew.rows())});
        MergeOutcome outcome = mergeGalaxies(sides.base(), sides.ours(), sides.theirs(), resolutions, progress).value();

        const MergeOutcome& choices = sides.outcome();
        outcome.conflicts.insert(outcome.conflicts.begin(), choices.conflicts.begin(), choices.conflicts.end());
        outcome.conflictCount += choices.conflictCount;
        outcome.unsettledCount += choices.unsettledCount;
        if (outcome.unsettledCount > 0)
            outcome.merged.reset();
        outcome.changes = outcome.merged ? changesBetween(ours, *outcome.merged) : ChangeSet();
        outcome.changes.title = Tr::tr("Merge");
        return outcome;
    });
}

Result<Done> checkCouldBeBase(const Galaxy& base, const Galaxy& ours, const Galaxy& theirs)
{
    int strangers = 0;
    base.stars().forEach([&](Row row) {
        const StarId id = base.id(row);
        const auto knows = [&](const Galaxy& side) { return side.rowOf(id) || hasHad(side, id); };
        strangers += knows(ours) && knows(theirs) ? 0 : 1;
    });
    if (strangers == 0 || base.header().identity != ours.header().identity)
        return Done();
    return Error(Tr::tr("This is not the common ancestor: it has %Ln star(s) that one of the two copies never had. "
                        "Choose an older version, or merge without an ancestor.",
                        nullptr, strangers));
}

} // namespace starwright
