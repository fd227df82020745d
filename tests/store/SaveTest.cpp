#include "store/ScratchFile.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"

#include <QDir>

#include <future>

using namespace starwright;

namespace {

/// A chart that uses every table, and refers to stars of `galaxy`.
Chart randomChart(const Galaxy& galaxy, Random& random)
{
    const std::vector<Row> rows = galaxy.stars().rows();
    const auto anyStar = [&] { return galaxy.id(rows[random.below(Row(rows.size()))]); };
    Chart chart{.grid = {.center = {random.uniform(-9, 9), random.uniform(-9, 9)},
                         .sizeLy = random.uniform(1, 4000),
                         .quadrantsPerSide = int(1 + random.below(32)),
                         .sectorsPerSide = int(1 + random.below(10))}};
    if (random.chance(0.5))
        chart.marker = anyStar();
    while (random.chance(0.7)) {
        chart.grid.sectorNames[{int(random.below(8)), int(random.below(8))}] = "Émile's \"Reach\"";
        chart.labelledStars.insert(anyStar());
        chart.bookmarks.push_back(
            {random.chance(0.5) ? "" : "Home",
             {{random.uniform(), random.uniform(), random.uniform()}, random.uniform(1, 9), -400, 12.5, 0}});
    }
    return chart;
}

/// The first way in which the file differs from `galaxy`; empty if there is none.
QString fileDifference(const ScratchFile& file, const Galaxy& galaxy)
{
    const Result<LoadedGalaxy> loaded = file.load();
    if (!loaded)
        return errorOf(loaded);
    const Galaxy::Header& header = loaded->galaxy.header();
    if (header.identity != galaxy.header().identity || header.recipe != galaxy.header().recipe)
        return u"the identity or the recipe differs"_s;
    if (header.retiredIds != galaxy.retiredIds())
        return u"the retired ids differ"_s;
    if (file.sql("SELECT stars, stars_with_station FROM galaxy")
        != file.sql("SELECT count(*), count(nullif(stations, 0)) FROM stars"))
        return u"the totals are wrong"_s;
    return difference(loaded->galaxy, galaxy);
}

void addChangeSizes()
{
    QTest::addColumn<int>("changedStars");
    QTest::newRow("small") << 3;
    QTest::newRow("large") << 2500;
}

} // namespace

class SaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void galaxyLoadsAsItWasSaved_data()
    {
        QTest::addColumn<Row>("stars");
        for (const Row stars : {Row{0}, Row{1}, Row{65}, blockRows, 3 * blockRows + 1})
            QTest::addRow("%u", stars) << stars;
    }
    void galaxyLoadsAsItWasSaved()
    {
        QFETCH(Row, stars);
        const Galaxy galaxy = Galaxy::create(sampleStars(stars, 1), {{"seed", "007"}, {"shape", "ring"}});
        const ScratchFile file(galaxy);
        QCOMPARE(fileDifference(file, galaxy), QString());
        QCOMPARE(readSummary(file.path())->stars, stars);
        QCOMPARE(file.sql("PRAGMA integrity_check; PRAGMA user_version; PRAGMA journal_mode"), u"ok|1|delete"_s);
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
    }

    void scatteredIdsAreAllLoaded()
    {
        StarTable table = sampleStars(20'000, 1);
        Column<std::int32_t> ids;
        Random random(1);
        for (std::int32_t id = std::numeric_limits<std::int32_t>::max(); ids.size() < table.size();) {
            ids.append(id);
            id -= 1 + std::int32_t(random.below(ids.size() % 5000 < 2500 ? 2 : 200'000));
        }
        table.column(Field::Id) = ids;
        const Galaxy galaxy = Galaxy::create(table);
        QCOMPARE(fileDifference(ScratchFile(galaxy), galaxy), QString());
    }

    void starsAroundDeletedOnesAreAllLoaded()
    {
        Galaxy galaxy = sampleGalaxy(4 * blockRows);
        ChangeSet changes;
        Random random(1);
        galaxy.stars().forEach([&](Row row) {
            if (random.chance(row / blockRows == 1 ? 0.99 : 0.1))
                changes.removed.push_back(galaxy.id(row));
        });
        galaxy.swap(changes);
        QCOMPARE(fileDifference(ScratchFile(galaxy), galaxy), QString());
    }

    void randomChangesAndUndosLoadAsTheGalaxyInMemory()
    {
        const ScratchFile file(sampleGalaxy(300));
        LoadedGalaxy open = file.load().value();
        Random random(1);
        for (int step = 0; step < 80; ++step) {
            ChangeSet changes = randomChange(open.galaxy, random);
            Galaxy after = open.galaxy;
            ChangeSet trial = changes;
            after.swap(trial);
            changes.chart = randomChart(after, random);
            do {
                const Result<Done> saved = applyAndSave(open, changes);
                VERIFY_OK(saved);
                QCOMPARE(fileDifference(file, open.galaxy), QString());
            } while (random.chance(0.3)); // Again is an undo, and then a redo.

            if (random.chance(0.1))
                open.file = file.save(open.galaxy).value();
            if (random.chance(0.1))
                open = file.load().value();
        }
    }

    void smallSaveWritesAFewPagesAndLargeOneANewFile()
    {
        const ScratchFile file(sampleGalaxy(20'000));
        std::filesystem::create_hard_link(file.path().toStdString(), file.path(u"link"_s).toStdString());
        const auto isSameFile = [&] {
            return std::filesystem::equivalent(file.path().toStdString(), file.path(u"link"_s).toStdString());
        };
        LoadedGalaxy open = file.load().value();
        const QByteArray before = file.bytes();
        ChangeSet one = setNotes(9000, 9000, "x");
        applyAndSave(open, one).value();
        QVERIFY(isSameFile());
        const QByteArray after = file.bytes();
        const int pageBytes = file.sql("PRAGMA page_size").toInt();
        int changedPages = 0;
        for (qsizetype offset = 0; offset < after.size(); offset += pageBytes)
            changedPages += before.mid(offset, pageBytes) == after.mid(offset, pageBytes) ? 0 : 1;
        QVERIFY(changedPages <= 8);

        ChangeSet many = setNotes(1, 10'000, "y");
        applyAndSave(open, many).value();
        QVERIFY(!isSameFile());
        QCOMPARE(fileDifference(file, open.galaxy), QString());
    }

    void partialGalaxySavesOnlyItsChanges_data() { addChangeSizes(); }
    void partialGalaxySavesOnlyItsChanges()
    {
        QFETCH(int, changedStars);
        Galaxy whole = sampleGalaxy(5000);
        ChangeSet marks{.chart = whole.chart()};
        marks.chart->marker = StarId{1};
        marks.chart->labelledStars = {StarId{2}, StarId{5000}};
        whole.swap(marks);
        const ScratchFile file(whole);

        LoadedGalaxy part = file.load({StarId{100}, StarId{2999}}).value();
        QCOMPARE(part.galaxy.starCount(), 2900);
        ChangeSet changes = setNotes(101, 100 + changedStars, "seen");
        changes.removed = {StarId{100}};
        ChangeSet same = changes;
        whole.swap(same);
        applyAndSave(part, changes).value();
        QCOMPARE(fileDifference(file, whole), QString());
    }

    void partialGalaxyCannotHarmTheRest()
    {
        const ScratchFile file(sampleGalaxy(50));
        const QByteArray before = file.bytes();
        LoadedGalaxy part = file.load({StarId{1}, StarId{10}}).value();
        VERIFY_ERROR(file.save(part.galaxy), "Only a part");
        ChangeSet clash{.added = sampleStars(1, 2, StarId{20})};
        VERIFY_ERROR(applyAndSave(part, clash), "Only a part");
        QCOMPARE(file.bytes(), before);
    }

    void anotherWritersSaveIsNotOverwritten_data() { addChangeSizes(); }
    void anotherWritersSaveIsNotOverwritten()
    {
        QFETCH(int, changedStars);
        const ScratchFile file(sampleGalaxy(3000));
        LoadedGalaxy ours = file.load().value();
        LoadedGalaxy theirs = ours;
        ChangeSet changes = setNotes(3000, 3000, "theirs");
        applyAndSave(theirs, changes).value();
        changes = setNotes(1, changedStars, "ours");
        VERIFY_ERROR(applyAndSave(ours, changes), "Another program has changed the file");
        QCOMPARE(fileDifference(file, theirs.galaxy), QString());
    }

    void writersAtOnceLoseNothing()
    {
        // Each adds one letter to the same notes, by small saves and by large ones.
        const ScratchFile file(sampleGalaxy(1500));
        ChangeSet blank = setNotes(1, 1, "");
        LoadedGalaxy first = file.load().value();
        applyAndSave(first, blank).value();
        const auto write = [&](int changedStars) {
            int saves = 0;
            while (saves < 10) {
                LoadedGalaxy open = file.load().value();
                const std::string notes = std::string(open.galaxy.table().text(Field::Notes, 0)) + 'x';
                ChangeSet changes = setNotes(1, changedStars, notes);
                const Result<Done> saved = applyAndSave(open, changes);
                if (!saved && !errorOf(saved).contains(u"Another program has changed"))
                    return errorOf(saved);
                saves += saved ? 1 : 0;
            }
            return QString();
        };
        std::vector<std::future<QString>> writers;
        for (const int changedStars : {1, 1200, 2, 1300})
            writers.push_back(std::async(std::launch::async, write, changedStars));
        for (std::future<QString>& writer : writers)
            QCOMPARE(writer.get(), QString());
        QCOMPARE(file.sql("SELECT length(notes) FROM stars WHERE id = 1; PRAGMA integrity_check"), u"40|ok"_s);
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
    }

    void cancelLeavesNoTrace_data() { addChangeSizes(); }
    void cancelLeavesNoTrace()
    {
        QFETCH(int, changedStars);
        const ScratchFile file(sampleGalaxy(3000));
        const QByteArray before = file.bytes();
        LoadedGalaxy open = file.load().value();
        ChangeSet changes = setNotes(1, changedStars, "never");
        const StarSet rows = open.galaxy.swap(changes).rows;
        Progress progress;
        progress.cancel();
        QVERIFY(saveChanges(open.galaxy, rows, open.file, progress).error().isCancellation());
        QVERIFY(loadGalaxy(file.path(), progress).error().isCancellation());
        QCOMPARE(file.bytes(), before);
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
    }

    void chartThatCouldNotBeLoadedIsNotSaved()
    {
        const ScratchFile file(sampleGalaxy(5));
        const QByteArray before = file.bytes();
        LoadedGalaxy open = file.load().value();
        ChangeSet changes{.chart = open.galaxy.chart()};
        changes.chart->grid.sizeLy = 0;
        VERIFY_ERROR(applyAndSave(open, changes), "The chart cannot be saved. Table \"chart\": Column \"grid_size\"");
        VERIFY_ERROR(file.save(open.galaxy), "The chart cannot be saved.");
        QCOMPARE(file.bytes(), before);
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
    }

    void linksAndPermissionsAreKept()
    {
        const ScratchFile file;
        QVERIFY(QFile::link(u"real.galaxy"_s, file.path()));
        file.save(sampleGalaxy(5)).value();
        QVERIFY(QFile::setPermissions(file.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(file.path());

        const Galaxy second = sampleGalaxy(6);
        file.save(second).value();
        QVERIFY(QFileInfo(file.path()).isSymLink());
        QCOMPARE(QFile::permissions(file.path()), permissions);
        QCOMPARE(fileDifference(file, second), QString());
        QCOMPARE(file.folderContents(), (QStringList{u"real.galaxy"_s, u"test.galaxy"_s}));
    }

    void readOnlyFileOpensButIsNotSaved()
    {
        const ScratchFile file(sampleGalaxy(5));
        QVERIFY(QFile::setPermissions(file.path(), QFile::ReadOwner));
        if (QFileInfo(file.path()).isWritable())
            QSKIP("This user can write any file.");
        const QByteArray before = file.bytes();
        LoadedGalaxy open = file.load().value();
        ChangeSet changes = setNotes(1, 1, "no");
        VERIFY_ERROR(applyAndSave(open, changes), "read-only");
        VERIFY_ERROR(file.save(open.galaxy), "read-only");
        QCOMPARE(file.bytes(), before);
    }

    void impossiblePlacesAreRefused()
    {
        const ScratchFile file;
        Progress progress;
        VERIFY_ERROR(saveGalaxy({}, file.path(u"missing/a.galaxy"_s), progress), "could not be written");
        VERIFY_ERROR(saveGalaxy({}, {}, progress), "Give the name of a file");
        QVERIFY(QDir().mkdir(file.path()));
        VERIFY_ERROR(file.save({}), "folder");
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
    }

    void interruptedSaveIsRolledBack()
    {
        const Galaxy galaxy = sampleGalaxy(3000);
        const ScratchFile file(galaxy);
        const QByteArray before = file.bytes();
        file.interrupt("UPDATE stars SET notes = 'half of a save that makes the file longer'");
        QVERIFY(file.bytes() != before);
        QCOMPARE(fileDifference(file, galaxy), QString());
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
    }

    void oldJournalNeverMeetsANewFile_data()
    {
        QTest::addColumn<QString>("oldFile");
        for (const char* state : {"kept", "deleted", "overwritten"})
            QTest::newRow(state) << QString::fromUtf8(state);
    }
    void oldJournalNeverMeetsANewFile()
    {
        QFETCH(QString, oldFile);
        const ScratchFile file(sampleGalaxy(3000));
        file.interrupt("UPDATE stars SET x = 0");
        if (oldFile == u"deleted")
            QVERIFY(QFile::remove(file.path()));
        if (oldFile == u"overwritten")
            file.setBytes("not a database");
        const Galaxy next = sampleGalaxy(2000, 2);
        file.save(next).value();
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
        QCOMPARE(fileDifference(file, next), QString());
    }
};

QTEST_GUILESS_MAIN(SaveTest)
#include "SaveTest.moc"
