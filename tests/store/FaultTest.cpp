#include "store/Database.h"
#include "store/FaultyDisk.h"
#include "store/MergedFile.h"
#include "store/ReplacementFile.h"
#include "store/ScratchFile.h"
#include "store/WholeSave.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"

#include <QDateTime>
#include <QDir>

#include <unistd.h>

using namespace starwright;

namespace {

constexpr int starCount = 1200;
constexpr int smallChange = 3;
constexpr int largeChange = 1100;

/// Root may write anything, so while this exists a test that is run by root is another user.
class OrdinaryUser {
public:
    OrdinaryUser()
    {
        if (constexpr uid_t nobody = 65'534; m_wasRoot && setresuid(nobody, nobody, 0) != 0)
            throw std::runtime_error("cannot stop being root");
    }
    ~OrdinaryUser()
    {
        if (m_wasRoot)
            std::ignore = setresuid(0, 0, 0);
    }
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    bool m_wasRoot = getuid() == 0;
};

Result<Done> saveNotes(LoadedGalaxy loaded, int stars)
{
    ChangeSet changes = setNotes(1, stars, "new");
    return applyAndSave(loaded, changes);
}

void addChangeSizes()
{
    QTest::addColumn<int>("stars");
    QTest::newRow("small") << smallChange;
    QTest::newRow("large") << largeChange;
}

/// One save, tried again and again from the same file.
struct RepeatedSave {
    explicit RepeatedSave(ChangeSet changes)
        : rows(after.swap(changes).rows)
    {
    }

    /// The promise that is broken by a save on such a disk; empty if none is.
    QString tryOn(const FaultyDisk::Plan& plan)
    {
        Progress progress;
        QString error;
        file.setBytes(bytes);
        {
            const FaultyDisk disk(plan);
            error = errorOf(saveChanges(after, rows, before.file, progress));
            callCount = disk.callCount();
            failed.insert(disk.failed().begin(), disk.failed().end());
        }
        errors.append(error);
        if (error.contains(u"damaged"))
            return error;
        const Result<LoadedGalaxy> found = file.load();
        if (!found)
            return errorOf(found);
        // The same revision lets the save be tried again.
        if (!error.isEmpty() && found->file.revision != before.file.revision)
            return u"the revision has changed"_s;
        if (!file.folderContents().filter(u".starwright"_s).isEmpty())
            return u"a temporary file is left"_s;
        QFile::remove(file.path() + u"-journal"_s);
        return difference(found->galaxy, error.isEmpty() ? after : before.galaxy);
    }

    ScratchFile file{sampleGalaxy(starCount)};
    QByteArray bytes = file.bytes();
    LoadedGalaxy before = file.load().value();
    Galaxy after = before.galaxy;
    StarSet rows;
    int callCount = 0;
    std::set<FaultyDisk::Call> failed;
    QStringList errors;
};

} // namespace

/// Saving and opening when the disk, the permissions or another program are against it.
class FaultTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFailedCallLeavesTheGalaxyThatWasReported_data() { addChangeSizes(); }
    void eachFailedCallLeavesTheGalaxyThatWasReported()
    {
        QFETCH(int, stars);
        // The long notes make the file grow, so that rolling back has to truncate it.
        RepeatedSave save(setNotes(1, stars, std::string(stars == smallChange ? 20'000 : 9, 'n')));
        QCOMPARE(save.tryOn({}), QString());
        QCOMPARE(save.errors, {QString()});
        const int calls = save.callCount;
        for (int call = 0; call < calls; ++call) {
            QCOMPARE(save.tryOn({.failingCalls = {call}}), QString());
            QCOMPARE(save.tryOn({.failingCalls = {call}, .isFull = true}), QString());
            QCOMPARE(save.tryOn({.failingCalls = {call}, .staysBroken = true}), QString());
        }
        QCOMPARE(save.errors.count(QString()), 1);
        QVERIFY(!save.errors.filter(u"The disk is full."_s).isEmpty());

        // The last sync fails, and then each call of the rollback.
        const int lastSync = calls - (stars == smallChange ? 2 : 1);
        QCOMPARE(save.tryOn({.failingCalls = {lastSync}}), QString());
        for (int call = save.callCount - 1; call > lastSync; --call)
            QCOMPARE(save.tryOn({.failingCalls = {lastSync, call}}), QString());

        using enum FaultyDisk::Call;
        QVERIFY(save.failed.contains(Write) && save.failed.contains(Sync));
        QVERIFY(stars == largeChange || (save.failed.contains(Truncate) && save.failed.contains(Delete)));
        qInfo("%d calls, %d saves", calls, int(save.errors.size()));
    }

    void readOnlyFileOrFolderOpensButIsNotSaved_data() { addChangeSizes(); }
    void readOnlyFileOrFolderOpensButIsNotSaved()
    {
        QFETCH(int, stars);
        const OrdinaryUser user;
        const ScratchFile file(sampleGalaxy(starCount));
        const QByteArray before = file.bytes();
        for (const QString& path : {file.path(), file.path({})}) {
            const QFile::Permissions permissions = QFile::permissions(path);
            QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner));
            const LoadedGalaxy open = file.load().value();
            VERIFY_OK(readSummary(file.path()));
            VERIFY_ERROR(saveNotes(open, stars), "read-only");
            VERIFY_ERROR(file.save(open.galaxy), "read-only");
            QCOMPARE(file.bytes(), before);
            QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
            QVERIFY(QFile::setPermissions(path, permissions));
        }
    }

    void interruptedSaveOnReadOnlyMediaIsNotReadHalfDone()
    {
        const OrdinaryUser user;
        const ScratchFile file(sampleGalaxy(starCount));
        file.interrupt("UPDATE stars SET x = 0");
        QVERIFY(QFile::setPermissions(file.path(), QFile::ReadOwner));
        VERIFY_ERROR(file.load(), "interrupted");
    }

    void vanishedFolderIsNotMadeAgain_data() { addChangeSizes(); }
    void vanishedFolderIsNotMadeAgain()
    {
        QFETCH(int, stars);
        const ScratchFile file(sampleGalaxy(starCount));
        const LoadedGalaxy open = file.load().value();
        QVERIFY(QDir(file.path({})).removeRecursively());
        VERIFY_ERROR(saveNotes(open, stars), "There is no such file.");
        VERIFY_ERROR(file.save(open.galaxy), "Save it in another place.");
        QVERIFY(!QFileInfo::exists(file.path({})));
    }

    void linkAndPermissionsOutlastASave_data() { addChangeSizes(); }
    void linkAndPermissionsOutlastASave()
    {
        QFETCH(int, stars);
        const ScratchFile real(sampleGalaxy(starCount));
        const ScratchFile link;
        QVERIFY(QFile::link(real.path(), link.path()));
        QVERIFY(QFile::setPermissions(real.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(real.path());
        VERIFY_OK(saveNotes(link.load().value(), stars));
        QVERIFY(QFileInfo(link.path()).isSymLink());
        QCOMPARE(QFile::permissions(real.path()), permissions);
        QCOMPARE(real.sql("SELECT count(*) FROM stars WHERE notes = 'new'").toInt(), stars);
    }

    void openingChangesNeitherBytesNorTime_data()
    {
        QTest::addColumn<QByteArray>("edit");
        for (const char* edit :
             {"SELECT 1", "DELETE FROM stars WHERE id = 3", "INSERT INTO lanes VALUES (9, 2, 0, 0, 1)",
              "DROP TRIGGER stars_update", "PRAGMA journal_mode = WAL"})
            QTest::newRow(edit) << QByteArray(edit);
    }
    void openingChangesNeitherBytesNorTime()
    {
        QFETCH(QByteArray, edit);
        const ScratchFile file(sampleGalaxy(20));
        file.sql(edit.constData());
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QFile stamped(file.path());
        QVERIFY(stamped.open(QIODevice::ReadOnly) && stamped.setFileTime(longAgo, QFile::FileModificationTime));
        const QByteArray before = file.bytes();
        VERIFY_OK(file.load());
        VERIFY_OK(file.load({StarId{2}, StarId{4}}));
        VERIFY_OK(readSummary(file.path()));
        QCOMPARE(file.bytes(), before);
        QCOMPARE(QFileInfo(file.path()).lastModified(), longAgo);
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
    }

    void openingLeavesAnotherProgramsLogAlone()
    {
        const ScratchFile writing(sampleGalaxy(20));
        const ScratchFile crashed;
        writing.sql("PRAGMA journal_mode = WAL");
        const Database database(writing.path());
        database.execute("UPDATE stars SET name = 'Logged'");
        QVERIFY(QFile::copy(writing.path() + u"-wal"_s, crashed.path() + u"-wal"_s));
        crashed.setBytes(writing.bytes());
        const QByteArray before = crashed.bytes();
        QVERIFY(crashed.load()->galaxy.name(0) == "Logged");
        QCOMPARE(crashed.bytes(), before);
    }

    void changeThatKeepsTheStoredRevisionIsNotOverwritten_data()
    {
        QTest::addColumn<QByteArray>("earlier");
        QTest::addColumn<QByteArray>("edit");
        const QByteArray rename = "UPDATE stars SET name = 'Theirs' WHERE id = 1;";
        QTest::newRow("trigger dropped before") << "DROP TRIGGER stars_update"_ba << rename;
        QTest::newRow("trigger dropped after") << "SELECT 1"_ba << "DROP TRIGGER stars_update;" + rename;
        QTest::newRow("in WAL mode") << "DROP TRIGGER stars_update; PRAGMA journal_mode = WAL"_ba << rename;
        QTest::newRow("revision put back") << "SELECT 1"_ba
                                           << "CREATE TEMP TABLE old AS SELECT * FROM galaxy;" + rename
                                                  + "DELETE FROM galaxy; INSERT INTO galaxy SELECT * FROM old";
    }
    void changeThatKeepsTheStoredRevisionIsNotOverwritten()
    {
        QFETCH(QByteArray, earlier);
        QFETCH(QByteArray, edit);
        const ScratchFile file(sampleGalaxy(starCount));
        file.sql(earlier.constData());
        const LoadedGalaxy open = file.load().value();
        const QString stored = file.sql("SELECT revision FROM galaxy");
        file.sql(edit.constData());
        QCOMPARE(file.sql("SELECT revision FROM galaxy"), stored);
        QVERIFY(readSummary(file.path())->revision != open.file.revision);
        for (const int stars : {smallChange, largeChange})
            VERIFY_ERROR(saveNotes(open, stars), "Another program has changed the file");
        QCOMPARE(file.sql("SELECT name FROM stars WHERE id = 1"), u"Theirs"_s);

        LoadedGalaxy again = file.load().value();
        for (const int stars : {smallChange, largeChange, smallChange}) {
            ChangeSet changes = setNotes(1, stars, std::to_string(stars));
            VERIFY_OK(applyAndSave(again, changes));
        }
    }

    void anotherVersionIsNotOverwrittenButACopyOfOursIs()
    {
        // Two versions with the same stored revision, size and count of commits.
        const ScratchFile file(sampleGalaxy(starCount));
        file.sql("DROP TRIGGER stars_update");
        const QByteArray base = file.bytes();
        file.sql("UPDATE stars SET x = 1.5 WHERE id = 1");
        const QByteArray ours = file.bytes();
        const LoadedGalaxy open = file.load().value();
        file.setBytes(base);
        file.sql("UPDATE stars SET x = 2.5 WHERE id = 1");

        for (const QByteArray& version : {file.bytes(), base, ScratchFile(open.galaxy).bytes(), ours}) {
            QVERIFY(QFile::remove(file.path())); // As git checks a file out.
            VERIFY_ERROR(saveNotes(open, smallChange), "There is no such file.");
            file.setBytes(version);
            QCOMPARE(bool(saveNotes(open, smallChange)), version == ours);
            QCOMPARE(file.bytes() == version, version != ours);
        }
    }

    void mergeOfARecipeDoesNotOverwriteALaterSave()
    {
        const ScratchFile file(sampleGalaxy(5));
        const LoadedGalaxy ours = file.load().value();
        file.sql("INSERT OR REPLACE INTO recipe VALUES ('seed', '77')");
        const QByteArray later = file.bytes();
        Progress progress;
        VERIFY_ERROR(saveMerge(ours, {}, file.load()->galaxy, progress), "Another program has changed the file");
        QCOMPARE(file.bytes(), later);
    }

    void newFileSparesOneThatAppearedMeanwhile()
    {
        const ScratchFile file;
        Progress progress;
        const auto create = [&] { return createGalaxyFile(sampleGalaxy(5), file.path(), progress); };
        const GalaxyFile first = create();
        VERIFY_ERROR(attempt(create), "has just made a file of this name");
        QCOMPARE(readSummary(file.path())->revision, first.revision);
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
    }

    void saveToAFreeNameSparesAFileThatAppearsDuringIt()
    {
        const ScratchFile file;
        const FaultyDisk disk({.meanwhile = [&] { file.setBytes("Theirs"); }});
        VERIFY_ERROR(file.save(sampleGalaxy(5)), "has just made a file of this name");
        QCOMPARE(file.bytes(), "Theirs");
        QCOMPARE(file.folderContents(), {u"test.galaxy"_s});
    }

    void temporaryFileOfALiveWriterIsSpared()
    {
        const ScratchFile file;
        const ReplacementFile inUse(file.path(u"other.galaxy"_s));
        VERIFY_OK(file.save(sampleGalaxy(5)));
        QVERIFY(QFileInfo::exists(inUse.path()));
    }
};

QTEST_GUILESS_MAIN(FaultTest)
#include "FaultTest.moc"
