#include "document/Document.h"

#include "document/Filter.h"
#include "document/Follower.h"
#include "model/SpectralType.h"
#include "store/ScratchFile.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"
#include "view/Picking.h"

#include <QSemaphore>
#include <QSignalSpy>

using namespace starwright;

namespace {

/// Edits, undoes or redoes.
void stepAtRandom(Document& document, Random& random)
{
    if (random.chance(0.6))
        document.apply(randomChange(document.galaxy(), random));
    else if (random.chance(0.6))
        document.undo();
    else
        document.redo();
}

/// Moves the first `count` stars, which must all be there, to new places.
ChangeSet moveStars(Row count, std::uint64_t seed)
{
    FieldEdit edit{Field::X, {}, sampleStars(count, seed).column(Field::X)};
    for (Row row = 0; row < count; ++row)
        edit.stars.push_back(StarId{std::int32_t(row) + 1});
    return {.edits = {std::move(edit)}};
}

StarSet heavyStationsOrSuns(const Galaxy& galaxy)
{
    const StarTable& table = galaxy.table();
    StarSet matches;
    galaxy.stars().forEach([&](Row row) {
        if ((table.typed<std::uint8_t>(Field::Stations)[row] > 0 && table.number(Field::Mass, row) > 1)
            || classOf(table.text(Field::Spectral, row)) == StarClass::G)
            matches.insert(row);
    });
    return matches;
}

/// Whether pointing at each of `rows` finds that star if it exists, and otherwise none.
bool findsStars(const StarIndex& index, const Galaxy& galaxy, const StarSet& rows)
{
    return std::ranges::all_of(rows.rows(), [&](Row row) {
        const Camera camera({.target = galaxy.position(row), .spanLy = 1e-3, .lensDeg = 0}, {100, 100});
        return pickStar(galaxy, index, galaxy.stars(), camera, {50, 50})
               == (galaxy.stars().contains(row) ? std::optional(row) : std::nullopt);
    });
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoAndRedoPassThroughEveryState()
    {
        Document document;
        document.reset(sampleGalaxy(200));
        Random random(1);
        std::vector<Galaxy> states{document.galaxy()};
        while (states.size() < 30) {
            if (ChangeSet changes = randomChange(document.galaxy(), random); !changes.isEmpty()) {
                document.apply(std::move(changes));
                states.push_back(document.galaxy());
            }
        }
        for (std::size_t state = states.size() - 1; state-- > 0;) {
            document.undo();
            QCOMPARE(difference(document.galaxy(), states[state]), QString());
        }
        QVERIFY(!document.history().canUndo());
        for (const Galaxy& state : std::span(states).subspan(1)) {
            document.redo();
            QCOMPARE(difference(document.galaxy(), state), QString());
        }
        QVERIFY(!document.history().canRedo());
    }

    void stepsThatDoNothingAreSilent()
    {
        Document document;
        document.reset(sampleGalaxy(5));
        const QSignalSpy changes(&document, &Document::changed);
        document.apply(ChangeSet());
        document.undo();
        document.redo();
        QCOMPARE(changes.count(), 0);
        QVERIFY(!document.isModified());
    }

    void modifiedMarkIsOffOnlyAtTheSavedState()
    {
        const ScratchFile file;
        Progress progress;
        Document document;
        document.reset(sampleGalaxy(20));
        document.markModified();
        QVERIFY(document.isModified());
        document.apply(setNotes(1, 1, "saved"));
        QVERIFY(document.save(file.path(), progress));
        QVERIFY(!document.isModified());
        document.undo();
        QVERIFY(document.isModified());
        document.redo();
        QVERIFY(!document.isModified());

        document.undo();
        document.apply(setNotes(1, 1, "another branch"));
        QVERIFY(document.isModified() && !document.history().canRedo());
        QVERIFY(!document.save(file.path(u"no/such/folder.galaxy"_s), progress));
        QVERIFY(document.isModified());
        QCOMPARE(document.path(), file.path());
    }

    void historyDropsItsOldestStepsButNeverTheLatest()
    {
        const ChangeSet step = setNotes(1, 100, "text");
        History history(3 * step.byteSize());
        const std::uint64_t first = history.state();
        const auto undoAll = [&] {
            const int steps = int(history.position());
            Galaxy galaxy = sampleGalaxy(3000);
            Progress progress;
            history.travel(galaxy, 0, progress);
            return steps;
        };
        for (int count = 0; count < 10; ++count)
            history.push(step);
        QCOMPARE(undoAll(), 3);
        QVERIFY(history.state() != first);

        // The steps that were undone give their room back.
        for (int count = 0; count < 3; ++count)
            history.push(step);
        QCOMPARE(undoAll(), 3);
        history.push(step);
        history.push(setNotes(1, 1000, "text"));
        QCOMPARE(undoAll(), 1);
    }

    void saveAfterUndoWritesOnlyTheChangedRows()
    {
        const ScratchFile file(sampleGalaxy(2000));
        const LoadedGalaxy loaded = file.load().value();
        Progress progress;
        Document document;
        document.reset(loaded.galaxy, loaded.file);
        document.apply(setNotes(7, 7, "soon undone"));
        QVERIFY(document.save(file.path(), progress));
        document.undo();
        QCOMPARE(document.prepareSave(file.path()).changedRows, StarSet::of(*loaded.galaxy.rowOf(StarId{7})));
        QVERIFY(document.prepareSave(file.path()).file);
        QVERIFY(document.save(file.path(), progress));
        QCOMPARE(difference(file.load()->galaxy, loaded.galaxy), QString());
        QVERIFY(document.prepareSave(file.path()).changedRows.isEmpty());
    }

    void fileFollowsEditsAndUndosMadeEvenDuringASave()
    {
        const ScratchFile file;
        Progress progress;
        Random random(2);
        Document document;
        document.reset(sampleGalaxy(1000));
        for (int round = 0; round < 40; ++round) {
            stepAtRandom(document, random);
            const SaveJob job = document.prepareSave(file.path());
            for (std::uint32_t steps = random.below(3); steps > 0; --steps)
                stepAtRandom(document, random);
            document.finishSave(job, job.run(progress).value());
            const Galaxy saved = file.load()->galaxy;
            QCOMPARE(difference(saved, job.galaxy), QString());
            QVERIFY(document.isModified() || difference(saved, document.galaxy()).isEmpty());
        }
    }

    void selectionHoldsOnlyAStarThatExists()
    {
        Document document;
        document.reset(sampleGalaxy(5));
        document.select(2);
        const QSignalSpy changes(&document, &Document::selectionChanged);
        document.apply({.removed = {StarId{3}}});
        QVERIFY(!document.selectedStar());
        document.select(2);
        QVERIFY(!document.selectedStar());
        QCOMPARE(changes.count(), 1);
    }

    void filterAgreesWithAPlainScan_data()
    {
        QTest::addColumn<Row>("stars");
        QTest::newRow("at once") << Row{3000};
        QTest::newRow("on a worker") << Row{510'000};
    }
    void filterAgreesWithAPlainScan()
    {
        QFETCH(Row, stars);
        Document document;
        document.reset(sampleGalaxy(stars));
        Filter filter(document);
        filter.setQuery(u"mass < 1"_s);
        filter.setQuery(u"station and mass > 1 or class = G"_s);
        QCOMPARE(filter.isBusy(), stars > 3000);
        Random random(3);
        for (int round = 0; round < 8; ++round) {
            for (int step = 0; step < 3; ++step)
                stepAtRandom(document, random);
            QTRY_VERIFY(!filter.isBusy());
            QCOMPARE(filter.matches(), heavyStationsOrSuns(document.galaxy()));
        }
        document.reset(sampleGalaxy(100, 9));
        QCOMPARE(filter.matches(), heavyStationsOrSuns(document.galaxy()));
    }

    void aLargeGalaxyLooksForANamedStarOnTheWorker()
    {
        Document document;
        document.reset(sampleGalaxy(510'000));
        document.apply({.edits = {{Field::Name, {StarId{4}}, TextColumn(1, "Haven")}}});
        Filter filter(document);
        filter.setQuery(u"within(0.001, \"Haven\")"_s);
        QTRY_VERIFY(!filter.isBusy());
        document.apply({.removed = {StarId{4}}});
        QVERIFY(filter.isBusy());
        VERIFY_ERROR(filter.query()->matches(document.galaxy()), "Haven");
        QTRY_VERIFY(!filter.isBusy());
        VERIFY_ERROR(filter.query(), "Haven");
    }

    void faultyFilterIsOffUntilItIsMended()
    {
        Document document;
        document.reset(sampleGalaxy(50));
        Filter filter(document);
        filter.setQuery(u"mas > 1"_s);
        QVERIFY(filter.error().contains(u"mass"));
        QCOMPARE(filter.matches(), document.galaxy().stars());

        filter.setQuery(u"within(0.001, \"Haven\")"_s);
        QVERIFY(!filter.isActive() && !filter.error().isEmpty());
        document.apply({.edits = {{Field::Name, {StarId{4}}, TextColumn(1, "Haven")}}});
        QCOMPARE(filter.error(), QString());
        QCOMPARE(filter.matches(), StarSet::of(3));
        document.apply({.removed = {StarId{4}}});
        QVERIFY(!filter.isActive() && !filter.error().isEmpty());
    }

    void followedIndexIsRightBeforeDuringAndAfterPacking()
    {
        Document document;
        document.reset(sampleGalaxy(20'000));
        int packings = 0;
        const Follower<StarIndex> index(document, [&](const Result<Done>& packed) { packings += packed ? 1 : 0; });
        QTRY_COMPARE(packings, 1);
        document.apply(moveStars(19'000, 5));
        QVERIFY(index.isPacking());

        // No event is handled meanwhile, so the worker's index misses all of these.
        StarSet touched = StarSet::firstRows(20);
        connect(&document, &Document::changed, this, [&](const GalaxyChange& change) { touched |= change.rows; });
        Random random(4);
        for (int step = 0; step < 15; ++step)
            document.apply(randomChange(document.galaxy(), random));
        document.undo();
        QVERIFY(findsStars(index.current(), document.galaxy(), touched));
        QTRY_COMPARE(packings, 2);
        QVERIFY(findsStars(index.current(), document.galaxy(), touched));

        document.reset(sampleGalaxy(20'000, 6));
        document.reset(sampleGalaxy(30, 7));
        QTRY_COMPARE(packings, 3);
        QVERIFY(findsStars(index.current(), document.galaxy(), document.galaxy().stars()));
    }

    void onlyAWorkersLatestJobFinishes()
    {
        QSemaphore started;
        QSemaphore mayEnd;
        QList<int> finished;
        Worker worker;
        worker.start([&](Progress&) {
            started.release();
            mayEnd.acquire();
            return [&] { finished.append(1); };
        });
        started.acquire();
        for (const int job : {2, 3})
            worker.start([&, job](Progress&) { return [&, job] { finished.append(job); }; });
        mayEnd.release();
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(finished, QList{3});
    }

    void aJobThatThrowsFailsAndLeavesTheWorkerUsable()
    {
        Worker worker;
        QStringList told;
        const auto run = [&](const auto& exception) {
            worker.start([exception](Progress&) -> Worker::Finish { throw exception; },
                         [&](const Error& error) { told.append(error.message()); });
            return QTest::qWaitFor([&] { return !worker.isBusy(); });
        };
        QVERIFY(run(Error(QStringLiteral("No way"))) && run(std::bad_alloc()) && run(std::out_of_range("index")));
        QCOMPARE(told.size(), 3);
        QCOMPARE(told[0], QStringLiteral("No way"));
        QVERIFY(told[1].contains(u"not enough memory") && told[2].contains(u"(index)"));

        QTest::ignoreMessage(QtWarningMsg, "Unheard");
        worker.start([](Progress&) -> Worker::Finish { throw Error(QStringLiteral("Unheard")); });
        QTRY_VERIFY(!worker.isBusy());
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "DocumentTest.moc"
