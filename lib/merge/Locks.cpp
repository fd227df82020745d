#include "merge/StarComparison.h"
#include "merge/Steps.h"
#include "model/HandWork.h"
#include "ops/lanes/LaneRecords.h"

namespace starwright::merging {
namespace {

/// The stars that `locker` alone has locked since the base.
std::vector<StarId> newlyLocked(Sides& sides, MergeSide locker)
{
    std::vector<StarId> stars = sides[locker].ids(sides[locker].inIdOrder(flaggedStars(sides[locker], Field::Locked)));
    const auto isOpenIn = [](const Galaxy& galaxy, StarId star) {
        const std::optional<Row> row = galaxy.rowOf(star);
        return row && galaxy.table().typed<std::uint8_t>(Field::Locked)[*row] == 0;
    };
    std::erase_if(
        stars, [&](StarId star) { return !isOpenIn(sides.base(), star) || !isOpenIn(sides[otherThan(locker)], star); });
    return stars;
}

/// For each field of `after`, the rows of those of `stars` that have another value in `before`.
std::vector<StarSet> changesOf(const std::vector<StarId>& stars, const Galaxy& before, const Galaxy& after)
{
    std::vector<StarSet> changes;
    for (const std::vector<Row>& rows :
         changedRows(before.table(), rowsIn(before, stars), after.table(), rowsIn(after, stars)))
        changes.push_back(StarSet::of(rows));
    return changes;
}

/// The lanes that the other side than `locker` has drawn or cut by hand, and that `locker` has otherwise. A lock does
/// not keep a generated network away.
std::vector<Lane> laneWorkAgainst(Sides& sides, MergeSide locker)
{
    const Galaxy& editor = sides[otherThan(locker)];
    const CutPairs cuts = cutPairsOf(editor.chart());
    std::vector<Lane> work = editor.lanes().changesSince(sides.base().lanes());
    std::erase_if(work, [&](const Lane& lane) {
        const Lane locked = sides[locker].lanes().between(lane.first, lane.second);
        if (lane.kind != Lane::Kind::None)
            return !lane.isHandMade || (locked.kind == lane.kind && locked.way == lane.way);
        return locked.kind == Lane::Kind::None
               || !(cuts.contains(lane.pair()) || sides.base().lanes().between(lane.first, lane.second).isHandMade);
    });
    return work;
}

/// Gives the pairs of `lanes` in `editor` the lane that they have in `base`, and its record of a cut.
void takeBackLanes(std::vector<Lane> lanes, const Galaxy& base, Galaxy& editor)
{
    const CutPairs oldCuts = cutPairsOf(base.chart());
    CutPairs cuts = cutPairsOf(editor.chart());
    for (Lane& lane : lanes) {
        lane = base.lanes().between(lane.first, lane.second);
        if (oldCuts.contains(lane.pair()))
            cuts.insert(lane.pair());
        else
            cuts.erase(lane.pair());
    }
    Draft draft(editor);
    draft.setLanes(std::move(lanes));
    recordCutPairs(draft, cuts);
    editor = draft.galaxy();
}

void settleLocks(Sides& sides, MergeSide locker)
{
    const std::vector<StarId> stars = newlyLocked(sides, locker);
    if (stars.empty())
        return;
    Galaxy& editor = sides[otherThan(locker)];
    std::vector<StarSet> edited = changesOf(stars, sides.base(), editor);
    edited[std::size_t(Field::Pinned)] = {};
    const std::vector<StarSet> differing = changesOf(stars, sides[locker], editor);
    std::vector<Lane> lanes = laneWorkAgainst(sides, locker);
    StarSet laneEnds;
    for (const Lane& lane : lanes) {
        laneEnds.insert(rowIn(editor, lane.first));
        laneEnds.insert(rowIn(editor, lane.second));
    }

    StarSet refused;
    for (const StarId star : stars) {
        const Row row = rowIn(editor, star);
        QStringList names;
        for (const FieldInfo& info : editor.fields()) {
            const auto field = std::size_t(info.field);
            if (info.field != Field::HandEdits && edited[field].contains(row) && differing[field].contains(row))
                names.append(memberWords(info.name));
        }
        if (laneEnds.contains(row))
            names.append(memberWords("lanes"));
        const auto describe = [&] {
            return Versions::from(locker, Tr::tr("not locked"), Tr::tr("locked it"),
                                  Tr::tr("changed %1").arg(names.join(u", ")));
        };
        if (!names.isEmpty() && sides.settle(sides.words().spotOf(star).member("lock"), describe) == locker)
            refused.insert(row);
    }

    const StarTable old = sides.base().table().withFields(editor.fields());
    ChangeSet takingBack;
    for (const FieldInfo& info : editor.fields()) {
        const std::vector<StarId> ids = editor.ids((edited[std::size_t(info.field)] & refused).rows());
        if (!ids.empty())
            takingBack.edits.push_back({info.field, ids, gather(old.column(info.field), rowsIn(sides.base(), ids))});
    }
    applyTo(editor, std::move(takingBack));
    std::erase_if(lanes, [&](const Lane& lane) {
        return !refused.contains(rowIn(editor, lane.first)) && !refused.contains(rowIn(editor, lane.second));
    });
    if (!lanes.empty())
        takeBackLanes(std::move(lanes), sides.base(), editor);
}

} // namespace

void alignLocks(Sides& sides)
{
    for (const MergeSide locker : bothSides)
        settleLocks(sides, locker);
}

} // namespace starwright::merging
