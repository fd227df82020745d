#include "../ops/RandomWork.h"
#include "core/Text.h"
#include "generate/Generator.h"
#include "generate/Systems.h"
#include "merge/Difference.h"
#include "merge/Merge.h"
#include "model/FieldValues.h"
#include "model/HandWork.h"
#include "model/StoredSystem.h"
#include "ops/References.h"
#include "query/Query.h"
#include "store/MergedFile.h"
#include "support/Checks.h"
#include "support/ScratchFolder.h"

using namespace starwright;

namespace {

Galaxy withChanges(Galaxy galaxy, ChangeSet changes)
{
    galaxy.swap(changes);
    return galaxy;
}

Galaxy afterRandomWork(Galaxy galaxy, Random& random, std::uint32_t steps)
{
    Progress progress;
    while (steps > 0) {
        const RandomWork& work = allRandomWork()[random.below(std::uint32_t(allRandomWork().size()))];
        Result<Outcome> outcome = attempt([&] { return work.make(galaxy, random, progress).value(); });
        if (outcome && !outcome->changes.isEmpty()) {
            galaxy.swap(outcome->changes);
            --steps;
        }
    }
    return galaxy;
}

/// A base and two sides, so small that their work often meets.
std::array<Galaxy, 3> randomBranches(std::uint64_t seed)
{
    Random random(seed);
    Progress progress;
    const Galaxy base = afterRandomWork(
        generateGalaxy({.seed = seed, .stars = 40, .radiusLy = 1000, .thicknessLy = 50}, progress).value(), random, 40);
    const std::uint32_t steps = 1 + random.below(12);
    return {base, afterRandomWork(base, random, steps), afterRandomWork(base, random, steps)};
}

/// What loading would not mend or refuse; empty if there is nothing.
QString firstFlaw(const Galaxy& galaxy)
{
    for (const Row row : galaxy.stars().rows()) {
        const SystemCounts counts = countsOf(systemOf(galaxy, row));
        if (fieldValue(galaxy, row, Field::Stations) != Value(std::int64_t{counts.stations}))
            return u"a count of stations is wrong"_s;
    }
    for (const SavedFilter& filter : galaxy.chart().savedFilters) {
        if (const Result<Scope> matches = scopeOf(galaxy, filter.query); !matches)
            return toQString(filter.query) + u": "_s + matches.error().message();
    }
    return (referredStars(galaxy) - flaggedStars(galaxy, Field::Pinned)).isEmpty() ? QString() : u"a pin is missing"_s;
}

/// The plain oracle: a value that only `side` changed is in the merge, and so is every star that it added.
QString firstLoss(const Galaxy& base, const Galaxy& side, const Galaxy& other, const Galaxy& merged)
{
    for (const Row row : side.stars().rows()) {
        const StarId id = side.id(row);
        for (const Field field : {Field::Name, Field::X, Field::Mass, Field::Notes, Field::Tags, Field::System}) {
            const auto valueIn = [&](const Galaxy& galaxy) {
                const std::optional<Row> place = galaxy.rowOf(id);
                return place ? std::optional(fieldValue(galaxy, *place, field)) : std::nullopt;
            };
            const bool isOursAlone = valueIn(other) == valueIn(base) && field != Field::System;
            if (valueIn(side) != valueIn(base) && (isOursAlone ? valueIn(merged) != valueIn(side) : !valueIn(merged)))
                return u"%1 of star %2"_s.arg(toQString(side.fields()[field].name)).arg(int(id));
        }
    }
    return {};
}

void addSeeds(int count)
{
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= count; ++seed)
        QTest::addRow("%d", seed) << seed;
}

} // namespace

class RandomMergeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsThatDoNotCollideMergeAlikeInEitherOrder()
    {
        Progress progress;
        int clean = 0;
        for (int seed = 1; seed <= 300; ++seed) {
            const auto [base, one, other] = randomBranches(seed);
            const MergeOutcome forth = mergeGalaxies(base, one, other, {}, progress).value();
            const MergeOutcome back = mergeGalaxies(base, other, one, {}, progress).value();
            QVERIFY2(forth.merged.has_value() == back.merged.has_value(), QByteArray::number(seed));
            if (!forth.merged || !back.merged) {
                QVERIFY(forth.changes.isEmpty() && !forth.conflicts.empty());
                continue;
            }
            ++clean;
            const Galaxy merged = withChanges(one, forth.changes);
            const QString fault = difference(merged, withChanges(other, back.changes))
                                  + firstLoss(base, one, other, merged) + firstLoss(base, other, one, merged);
            QVERIFY2(fault.isEmpty(), qPrintable(u"seed %1: %2"_s.arg(seed).arg(fault)));
            QVERIFY(forth.merged->retiredIds() == back.merged->retiredIds());
        }
        QVERIFY2(clean >= 50, QByteArray::number(clean));
    }

    void anySettlementGivesAGalaxyThatSaves_data() { addSeeds(120); }

    void anySettlementGivesAGalaxyThatSaves()
    {
        QFETCH(int, seed);
        Progress progress;
        Random random(seed);
        const ScratchFolder folder;
        const QString path = folder.filePath(u"ours"_s);
        const auto [base, ours, theirs] = randomBranches(1000 + seed);
        MergeResolutions mixed{.all = MergeSide::Theirs};
        for (const MergeConflict& conflict : mergeGalaxies(base, ours, theirs, {}, progress).value().conflicts)
            mixed.byKey[conflict.key] = random.chance(0.5) ? MergeSide::Ours : MergeSide::Theirs;

        for (const MergeResolutions& resolutions : {{MergeSide::Ours}, {MergeSide::Theirs}, mixed}) {
            const Result<MergeOutcome> outcome = mergeGalaxies(base, ours, theirs, resolutions, progress);
            VERIFY_OK(outcome);
            const Galaxy merged = outcome->merged.value_or(Galaxy());
            QCOMPARE(firstFlaw(merged), QString());

            Galaxy edited = ours;
            ChangeSet step = outcome->changes;
            edited.swap(step);
            QCOMPARE(difference(edited, merged), QString());
            edited.swap(step);
            QCOMPARE(difference(edited, ours), QString());

            VERIFY_OK(saveGalaxy(ours, path, progress));
            const Result<GalaxyFile> saved =
                saveMerge(loadGalaxy(path, progress).value(), outcome->changes, merged, progress);
            VERIFY_OK(saved);
            const Result<LoadedGalaxy> loaded = loadGalaxy(path, progress);
            VERIFY_OK(loaded);
            QCOMPARE(difference(loaded->galaxy, merged), QString());
            QVERIFY(loaded->galaxy.retiredIds() == merged.retiredIds());
        }
    }

    void anUntouchedSideGivesWayEntirely_data() { addSeeds(60); }

    void anUntouchedSideGivesWayEntirely()
    {
        QFETCH(int, seed);
        Progress progress;
        const auto [base, one, other] = randomBranches(2000 + seed);
        QCOMPARE(difference(withChanges(base, mergeGalaxies(base, base, one, {}, progress)->changes), one), QString());
        QVERIFY(mergeGalaxies(base, one, base, {}, progress)->changes.isEmpty());
        QCOMPARE(mergeGalaxies(base, one, one, {}, progress)->conflictCount, 0);
        QCOMPARE(difference(withChanges(one, changesBetween(one, other)), other), QString());
        QCOMPARE(diffGalaxies(base, one, progress)->isEmpty(), changesBetween(base, one).isEmpty());
    }
};

QTEST_GUILESS_MAIN(RandomMergeTest)
#include "RandomMergeTest.moc"
