#include "merge/UnknownBase.h"

#include "model/HandWork.h"
#include "ops/Draft.h"
#include "ops/lanes/LaneRecords.h"
#include "ops/lanes/Lanes.h"
#include "ops/names/Rename.h"
#include "ops/stars/Edit.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

MergeOutcome merge(const Galaxy& ours, const Galaxy& theirs, const MergeResolutions& resolutions = {})
{
    Progress progress;
    return mergeWithoutBase(ours, theirs, resolutions, progress).value();
}

Galaxy applied(Galaxy galaxy, ChangeSet changes)
{
    galaxy.swap(changes);
    return galaxy;
}

Lane laneOf(const Galaxy& galaxy, Row from, Row to)
{
    return Lane::between(galaxy.id(from), galaxy.id(to));
}

MergeOutcome mergeKeepingWork(const Galaxy& ours, const Galaxy& theirs)
{
    Progress progress;
    return mergeWithoutBase(ours, theirs, {}, progress, Questions::WhereBothWorked).value();
}

Galaxy untouchedStars()
{
    return galaxyOf({{"A", {0, 0, 0}}, {"B", {9, 0, 0}}, {"C", {0, 9, 0}}, {"D", {9, 9, 0}}});
}

Galaxy edited(const Galaxy& galaxy, Row star, Field field, const Value& value)
{
    return applied(galaxy, editStars(galaxy, {StarSet::of(star), {{field, value}}})->changes);
}

Galaxy withChart(const Galaxy& galaxy, const std::function<void(Chart&)>& change)
{
    Chart chart = galaxy.chart();
    change(chart);
    return applied(galaxy, {.chart = chart});
}

} // namespace

class UnknownBaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStarThatEitherSideHasUsedIsNoLongerAsImported()
    {
        Draft draft(untouchedStars());
        draft.pin(draft.galaxy().stars());
        draft.mark(draft.galaxy().stars(), HandEdit::AsImported);
        const Galaxy base = draft.galaxy();
        const Galaxy ours = applied(base, drawLane(base, {0, 1})->changes);
        const Galaxy merged =
            applied(ours, mergeKeepingWork(ours, edited(base, 2, Field::Notes, std::string("theirs"))).changes);
        QCOMPARE(handEditedStars(merged, HandEdit::AsImported), StarSet::of(3));
    }

    void oneSideWinsEveryValueWhicheverIsOurs()
    {
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            Random random(seed);
            const Galaxy base = sampleGalaxy(40, seed);
            const Galaxy one = applied(base, randomChange(base, random));
            const Galaxy other = applied(base, randomChange(base, random));
            const Galaxy merged = applied(one, merge(one, other, {MergeSide::Theirs}).changes);
            QCOMPARE(difference(merged, applied(other, merge(other, one, {MergeSide::Ours}).changes)), QString());
            for (const Row row : other.stars().rows()) {
                const StarId id = other.id(row);
                if (!one.rowOf(id) && base.rowOf(id))
                    continue;
                QCOMPARE(merged.name(merged.rowOf(id).value()), other.name(row));
                QVERIFY(merged.position(merged.rowOf(id).value()) == other.position(row));
            }
        }
    }

    void generatedWorkOverATypedNameIsNotDroppedUnasked()
    {
        const Galaxy typed = edited(untouchedStars(), 0, Field::Name, std::string("Haven"));
        const auto restyled = [](const Galaxy& galaxy) {
            Progress progress;
            const RenameStars request{
                .scope = {galaxy.stars()}, .naming = StyledNames{"frontier"}, .includesHandGiven = true};
            return applied(galaxy, renameStars(galaxy, request, progress)->changes);
        };
        for (const Galaxy& later : {restyled(typed), restyled(edited(typed, 0, Field::Pinned, false))}) {
            QCOMPARE(mergeKeepingWork(typed, later).conflictCount, 1);
            QCOMPARE(mergeKeepingWork(later, typed).conflictCount, 1);
        }
    }

    void lanesAndTheChartAreChoicesButANewStarBringsItsLane()
    {
        const Galaxy base = sampleGalaxy(20);
        Draft ours(base);
        ours.setLanes({laneOf(base, 1, 2)});
        Draft theirs(base);
        const Row fresh = theirs.add(sampleStars(1, 3)).rows().front();
        theirs.setLanes({laneOf(base, 3, 4), laneOf(theirs.galaxy(), 5, fresh)});
        Chart chart = base.chart();
        chart.savedFilters.push_back({"Heavy", "mass > 2"});
        theirs.setChart(chart);

        const MergeOutcome open = merge(ours.galaxy(), theirs.galaxy());
        QCOMPARE(open.unsettledCount, 3);
        QVERIFY(open.changes.isEmpty());
        const Galaxy taken = applied(ours.galaxy(), merge(ours.galaxy(), theirs.galaxy(), {MergeSide::Theirs}).changes);
        QCOMPARE(difference(taken, theirs.galaxy()), QString());
        QVERIFY(taken.lanes().changesSince(theirs.galaxy().lanes()).empty());
        const Galaxy kept = applied(ours.galaxy(), merge(ours.galaxy(), theirs.galaxy(), {MergeSide::Ours}).changes);
        QCOMPARE(kept.lanes().size(), 2);
        QCOMPARE(kept.starCount(), 21);
        QVERIFY(kept.chart().savedFilters.empty());
    }

    void aFieldThatOnlyTheyHaveComesWithItsValuesOrNotAtAll()
    {
        const Galaxy ours = sampleGalaxy(20);
        Draft theirs(ours);
        Chart chart = ours.chart();
        chart.customFields.push_back({.name = "lore", .type = FieldType::Text, .defaultValue = std::string()});
        theirs.setChart(chart);
        theirs.set(theirs.galaxy().fields().find("lore").value(), StarSet::of(3), std::string("Haunted"));
        for (const bool areSwapped : {false, true}) {
            const Galaxy& first = areSwapped ? theirs.galaxy() : ours;
            const Galaxy& second = areSwapped ? ours : theirs.galaxy();
            QCOMPARE(merge(first, second).unsettledCount, 1);
            QCOMPARE(difference(applied(first, merge(first, second, {MergeSide::Theirs}).changes), second), QString());
            QCOMPARE(difference(applied(first, merge(first, second, {MergeSide::Ours}).changes), first), QString());
        }
    }

    void starsOfAnUndoneMergeAreNotSilentlyLeftOutOfTheNext()
    {
        Galaxy ours = sampleGalaxy(20);
        Draft theirs(ours);
        theirs.add(sampleStars(2, 3));
        ChangeSet changes = merge(ours, theirs.galaxy()).changes;
        ours.swap(changes);
        QCOMPARE(ours.starCount(), 22);
        ours.swap(changes);
        QCOMPARE(merge(ours, theirs.galaxy()).unsettledCount, 2);
        QCOMPARE(applied(ours, merge(ours, theirs.galaxy(), {MergeSide::Theirs}).changes).starCount(), 22);
        QVERIFY(merge(ours, theirs.galaxy(), {MergeSide::Ours}).changes.isEmpty());
    }

    void workThatOnlyOneSideShowsMergesAsIfTheBaseWereKnown()
    {
        const Galaxy base = edited(untouchedStars(), 3, Field::Mass, 2.0);
        Galaxy ours = edited(edited(base, 0, Field::X, 4.0), 3, Field::Notes, std::string("Haunted"));
        ours = withChart(applied(ours, drawLane(ours, {1, 2})->changes), [](Chart& chart) {
            chart.drives.push_back({.name = "Starter", .rangeLy = 5});
            chart.grid.sectorNames[{0, 0}] = "Reach";
        });
        const Galaxy theirs = withChart(edited(base, 0, Field::Name, std::string("Haven")), [](Chart& chart) {
            chart.savedFilters.push_back({"Heavy", "mass > 2"});
            chart.grid.sectorNames[{1, 0}] = "March";
        });
        Progress progress;
        const Galaxy wanted = applied(ours, mergeGalaxies(base, ours, theirs, {}, progress)->changes);
        QCOMPARE(wanted.name(0), "Haven");
        QCOMPARE(difference(applied(ours, mergeKeepingWork(ours, theirs).changes), wanted), QString());
        QCOMPARE(difference(applied(theirs, mergeKeepingWork(theirs, ours).changes), wanted), QString());
    }

    void workOnBothSidesIsStillAQuestion()
    {
        const Galaxy base = untouchedStars();
        const auto named = [&](const char* name) { return edited(base, 0, Field::Name, std::string(name)); };
        QCOMPARE(mergeKeepingWork(named("Haven"), named("Refuge")).unsettledCount, 1);

        const auto withDrive = [&](const char* name) {
            return withChart(base, [&](Chart& chart) { chart.drives.push_back({.name = name, .rangeLy = 5}); });
        };
        QCOMPARE(mergeKeepingWork(withDrive("Starter"), withDrive("Shuttle")).unsettledCount, 2);

        const Galaxy drawn = applied(base, drawLane(base, {1, 2})->changes);
        Draft cut(base);
        recordCutPairs(cut, {laneOf(base, 1, 2).pair()});
        QCOMPARE(mergeKeepingWork(drawn, cut.galaxy()).unsettledCount, 1);
    }

    void aDeletedStarThatTheOtherSidePickedAndRenamedIsAQuestion()
    {
        const Galaxy base = untouchedStars();
        Draft ours(base);
        ours.remove(StarSet::of(2));
        Draft theirs(base);
        theirs.set(Field::Name, StarSet::of(2), std::string("Chapter 1"));
        theirs.mark(StarSet::of(2), HandEdit::Picked, true);
        QCOMPARE(mergeKeepingWork(ours.galaxy(), theirs.galaxy()).unsettledCount, 1);
    }

    void aBaseWithStarsThatASideNeverHadIsFoundOut()
    {
        const Galaxy base = sampleGalaxy(20);
        Draft ours(base);
        ours.add(sampleStars(2, 3));
        Draft theirs(base);
        theirs.remove(StarSet::of(4));
        VERIFY_OK(checkCouldBeBase(base, ours.galaxy(), theirs.galaxy()));
        VERIFY_ERROR(checkCouldBeBase(ours.galaxy(), ours.galaxy(), theirs.galaxy()), "not the common ancestor");
    }
};

QTEST_GUILESS_MAIN(UnknownBaseTest)
#include "UnknownBaseTest.moc"
