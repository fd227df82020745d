#include "../ops/RandomWork.h"
#include "cli/Workshop.h"
#include "generate/Generator.h"
#include "merge/Merge.h"
#include "recovery/EarlierVersions.h"
#include "recovery/Replay.h"
#include "recovery/StateFolder.h"
#include "recovery/UnsavedWork.h"
#include "recovery/WorkKeeper.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"
#include "support/ScratchFolder.h"

#include <QDirIterator>
#include <QSignalSpy>
#include <QThread>

#include <sys/wait.h>
#include <unistd.h>

#include <thread>

using namespace starwright;

namespace {

using State = UnsavedWork::State;

void doRandomWork(Document& document, Random& random, std::uint32_t steps)
{
    Progress progress;
    while (steps > 0) {
        const RandomWork& work = allRandomWork()[random.below(std::uint32_t(allRandomWork().size()))];
        Result<Outcome> outcome = attempt([&] { return work.make(document.galaxy(), random, progress).value(); });
        if (outcome && !outcome->changes.isEmpty()) {
            document.apply(std::move(outcome->changes));
            --steps;
        }
    }
}

Galaxy workedGalaxy(std::uint64_t seed, Random& random)
{
    Progress progress;
    Document document;
    document.reset(generateGalaxy({.seed = seed, .stars = 60, .radiusLy = 1000, .thicknessLy = 50}, progress).value());
    doRandomWork(document, random, 30);
    return document.galaxy();
}

/// An editor without a window. Destroying it leaves what a kill would.
struct Editor {
    Editor() = default;
    explicit Editor(const ScratchFile& file)
    {
        const LoadedGalaxy loaded = file.load().value();
        document.reset(loaded.galaxy, loaded.file);
    }

    void settle() const
    {
        QVERIFY(QTest::qWaitFor([this] { return !keeper.isBusy(); }, 60'000));
    }
    void edit(int first, int last, std::string_view notes)
    {
        document.apply(setNotes(first, last, notes));
        settle();
    }
    void save()
    {
        Progress progress;
        document.save(document.path(), progress).value();
        keeper.waitForVersions();
    }

    Document document;
    WorkKeeper keeper{document, 0};
};

QFileInfoList filesIn(const char* name)
{
    QFileInfoList files;
    for (QDirIterator file(stateFolder(QString::fromUtf8(name)).path(), QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();)
        files.append(file.nextFileInfo());
    return files;
}

qint64 bytesIn(const char* name)
{
    qint64 bytes = 0;
    for (const QFileInfo& file : filesIn(name))
        bytes += file.size();
    return bytes;
}

Result<RecoveredWork> recoverLatest()
{
    Progress progress;
    return recoverWork(findUnsavedWork().at(0), progress);
}

QByteArray recoverCommand(const char* options = "")
{
    return "recover " + findUnsavedWork().at(0).id.toUtf8() + ' ' + options;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_state = std::make_unique<ScratchFolder>();
        qputenv("XDG_STATE_HOME", QFile::encodeName(m_state->path()));
    }

    void randomWorkComesBackWhole()
    {
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Random random(seed);
            const ScratchFile file(workedGalaxy(seed, random));
            const QByteArray bytes = file.bytes();
            Galaxy expected;
            {
                Editor editor(file);
                if (seed % 4 == 0)
                    editor.document.reset(editor.document.galaxy());
                for (int round = 0; round < 2; ++round) {
                    doRandomWork(editor.document, random, 1 + random.below(8));
                    editor.settle();
                }
                expected = editor.document.galaxy();
            }
            QCOMPARE(findUnsavedWork().at(0).state, seed % 4 == 0 ? State::NeverSaved : State::FileUnchanged);
            const Result<RecoveredWork> recovered = recoverLatest();
            VERIFY_OK(recovered);
            QCOMPARE(difference(recovered->work, expected), QString());
            QCOMPARE(file.bytes(), bytes);
            recovered->folder->remove();
        }
    }

    /// The oracle is the merge that knows the whole ancestor.
    void patchesMergeAsTheWholeAncestorDoes()
    {
        int compared = 0;
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            Random random(seed);
            Progress progress;
            const Galaxy base = workedGalaxy(seed, random);
            const auto branch = [&] {
                Document document;
                document.reset(base);
                doRandomWork(document, random, 1 + random.below(3));
                return document.galaxy();
            };
            const Galaxy work = branch();
            const Galaxy changed = branch();
            const Patch patch = Patch::between(base, work);
            const PatchedBranch rebuilt = PatchedBranch::beside(changed, {&patch, 1});
            const Result<MergeOutcome> merge =
                mergeGalaxies(rebuilt.ancestor, changed, rebuilt.work, {MergeSide::Theirs}, progress);
            VERIFY_OK(merge);
            const Galaxy merged = merge->merged.value_or(Galaxy());
            VERIFY_OK(ScratchFile(merged).load());
            const MergeOutcome oracle = mergeGalaxies(base, changed, work, {}, progress).value();
            if (oracle.merged && merge->conflictCount == 0) {
                const QString differs = difference(merged, *oracle.merged);
                QVERIFY2(differs.isEmpty(), qPrintable(u"Seed %1: %2"_s.arg(seed).arg(differs)));
                ++compared;
            }
        }
        QVERIFY(compared > 100);
    }

    void aBulkEditIsWrittenOnceAndASmallOneStaysSmall()
    {
        const ScratchFile file(sampleGalaxy(40'000));
        Galaxy expected;
        {
            Editor editor(file);
            editor.edit(20'000, 20'000, "One");
            QVERIFY(bytesIn("recovery") < file.bytes().size() / 3);
            editor.edit(1, 30'000, "Many");
            const QFileInfoList bulk = filesIn("recovery");
            editor.edit(7, 7, "Later");
            editor.edit(8, 8, "Later still");
            QCOMPARE(filesIn("recovery").size(), bulk.size() + 2);
            QVERIFY(std::ranges::all_of(bulk, [](const QFileInfo& part) { return QFile::exists(part.filePath()); }));
            for (int round = 0; round < 6; ++round)
                editor.edit(1 + round, 10'000, std::to_string(round));
            QVERIFY(filesIn("recovery").size() <= bulk.size() + 6);
            expected = editor.document.galaxy();
        }
        QCOMPARE(difference(recoverLatest()->work, expected), QString());
    }

    void savingUndoingAndDiscardingRemoveTheFiles()
    {
        const ScratchFile file(sampleGalaxy(50));
        Editor editor(file);
        const std::function<void()> ends[] = {[&] { editor.save(); }, [&] { editor.document.undo(); },
                                              [&] { editor.document.reset(sampleGalaxy(5)); },
                                              [&] { editor.keeper.discard(); }};
        for (const auto& end : ends) {
            editor.edit(1, 2, "Unsaved");
            QVERIFY(!filesIn("recovery").isEmpty());
            end();
            QTRY_VERIFY(filesIn("recovery").isEmpty());
        }
    }

    void aRunningEditorsWorkIsPrivateAndNotOffered()
    {
        const Workshop shop(sampleGalaxy(50));
        Editor running(shop);
        running.edit(1, 1, "Running");
        Editor(shop).edit(2, 3, "Killed");
        QCOMPARE(findUnsavedWork().size(), 1U);
        QCOMPARE(findUnsavedWork().front().note.summary, u"2 edited"_s);
        QCOMPARE(shop.output("recover").count(u"test.galaxy"_s), 1);
        QCOMPARE(WorkFolder::ids().size(), 2);
        QVERIFY(!QFile::permissions(stateFolder(u"recovery"_s).path()).testAnyFlags(QFile::ExeGroup | QFile::ExeOther));
    }

    void workOfAKilledEditorThatIsSlowToEndIsOffered()
    {
        if (!QFile::exists(u"/proc/self/status"_s))
            QSKIP("Only Linux tells that a process is ending.");
        const ScratchFile file(sampleGalaxy(50));
        Editor(file).edit(1, 1, "Killed");
        std::shared_ptr<WorkFolder> held = WorkFolder::claim(WorkFolder::ids().at(0));

        // The lock is still held, and names a process that has ended.
        const pid_t ended = fork();
        if (ended == 0)
            _exit(0);
        siginfo_t unused{};
        QCOMPARE(waitid(P_PID, id_t(ended), &unused, WEXITED | WNOWAIT), 0);
        QFile lock(held->dir().path() + u".lock"_s);
        QVERIFY(lock.open(QIODevice::WriteOnly));
        lock.write(QByteArray::number(ended) + "\nstarwright\n" + QSysInfo::machineHostName().toUtf8() + '\n');
        lock.close();

        const std::jthread lastThread([&held] {
            QThread::msleep(300);
            held.reset();
        });
        QCOMPARE(findUnsavedWork().size(), 1U);
        QCOMPARE(waitpid(ended, nullptr, 0), ended);
    }

    void recoveredWorkSurvivesASecondCrash()
    {
        const ScratchFile file(sampleGalaxy(50));
        Editor(file).edit(1, 1, "First");
        for (const bool writesAgain : {false, true}) {
            Editor editor(file);
            const RecoveredWork recovered = recoverLatest().value();
            editor.document.apply(setNotes(1, 1, "First"));
            editor.keeper.takeOver(recovered.folder);
            if (writesAgain)
                editor.edit(2, 2, "Second");
        }
        QCOMPARE(findUnsavedWork().size(), 1U);
        QCOMPARE(findUnsavedWork().front().note.summary, u"2 edited"_s);
    }

    void aFailureToWriteIsToldOnce()
    {
        qputenv("XDG_STATE_HOME", QFile::encodeName(m_state->write("Not a folder")));
        const ScratchFile file(sampleGalaxy(50));
        Editor editor(file);
        const QSignalSpy failures(&editor.keeper, &WorkKeeper::recoveryFailed);
        editor.edit(1, 1, "One");
        editor.edit(2, 2, "Two");
        QCOMPARE(failures.size(), 1);
    }

    void damagedFilesGetAnErrorAndStay()
    {
        const Workshop shop(sampleGalaxy(50));
        Editor(shop).edit(1, 1, "Lost");
        for (const QString& suffix : {u"after"_s, u"json"_s}) {
            for (const QFileInfo& file : filesIn("recovery"))
                QVERIFY(file.suffix() != suffix || QFile::resize(file.filePath(), 30));
            VERIFY_ERROR(recoverLatest(), "The recovery files cannot be read");
        }
        QCOMPARE(findUnsavedWork().at(0).state, State::Damaged);
        shop.output(recoverCommand("--discard").constData());
        QVERIFY(filesIn("recovery").isEmpty());
    }

    void theCommandMergesWithAFileThatHasChanged()
    {
        const Workshop shop(sampleGalaxy(50));
        Editor(shop).edit(1, 2, "Work");
        shop.sql("UPDATE stars SET notes = 'File' WHERE id IN (2, 3)");
        QVERIFY(shop.output("recover").contains(u"File changed since"));
        QCOMPARE(shop.run(recoverCommand().constData()).exitCode, 3);
        shop.output(recoverCommand("--prefer work --dry-run").constData());
        shop.output(recoverCommand("--prefer work").constData());
        QCOMPARE(shop.sql("SELECT notes FROM stars WHERE id <= 3"), u"Work|Work|File"_s);
        QVERIFY(findUnsavedWork().empty());
        shop.output("versions test.galaxy --restore 1");
        QCOMPARE(shop.sql("SELECT notes FROM stars WHERE id = 2"), u"File"_s);
    }

    void workOnAVanishedFileIsKeptUntilItIsFound()
    {
        const Workshop shop(sampleGalaxy(50));
        Editor(shop).edit(1, 2, "Work");
        QVERIFY(QFile::rename(shop.path(), shop.path(u"moved.galaxy"_s)));
        QCOMPARE(shop.run(recoverCommand().constData()).exitCode, 1);
        shop.output(recoverCommand("--out part.galaxy").constData());
        QCOMPARE(shop.output("query part.galaxy --fields notes"), u"notes\nWork\nWork\n"_s);
        shop.output(recoverCommand("--moved-to moved.galaxy").constData());
        QCOMPARE(shop.output("query moved.galaxy notes=Work --count"), u"2\n"_s);
        QVERIFY(findUnsavedWork().empty());
    }

    void aGalaxyWhoseFileHasVanishedIsKeptWhole()
    {
        const Workshop shop(sampleGalaxy(50));
        {
            Editor editor(shop);
            QVERIFY(QFile::remove(shop.path()));
            editor.edit(1, 2, "Work");
        }
        shop.output(recoverCommand("--out test.galaxy").constData());
        QCOMPARE(shop.sql("SELECT count(*), sum(notes = 'Work') FROM stars"), u"50|2"_s);
        QVERIFY(findUnsavedWork().empty());
    }

    void eachKeptVersionIsRestoredWhole()
    {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Random random(seed);
            Progress progress;
            const ScratchFile file(workedGalaxy(seed, random));
            Editor editor(file);
            QList<Galaxy> expected;
            for (int save = 0; save < 12; ++save) {
                expected.prepend(editor.document.galaxy());
                doRandomWork(editor.document, random, 4);
                editor.save();
            }
            const LoadedGalaxy saved = file.load().value();
            const std::vector<EarlierVersion> versions = earlierVersions(saved.file, saved.galaxy.header().identity);
            QCOMPARE(versions.size(), 10U);
            for (std::size_t count = 1; count <= versions.size(); ++count) {
                doRandomWork(editor.document, random, 1);
                editor.document.apply(
                    restoreVersion(editor.document.galaxy(), saved, std::span(versions).first(count), progress)
                        ->changes);
                QCOMPARE(difference(editor.document.galaxy(), expected[qsizetype(count) - 1]), QString());
            }
            editor.save();
            QCOMPARE(difference(file.load()->galaxy, expected[9]), QString());
        }
    }

    void restoringKeepsWhatAnotherProgramSaved()
    {
        const Workshop shop(sampleGalaxy(50));
        shop.sql("UPDATE stars SET notes = 'Old'");
        Editor editor(shop);
        editor.edit(1, 2, "Editor");
        editor.save();
        shop.sql("UPDATE stars SET notes = 'Other' WHERE id IN (2, 3)");
        QVERIFY(shop.output("versions test.galaxy").contains(u"1*"));
        QCOMPARE(shop.run("versions test.galaxy --restore 2").exitCode, 1);
        QVERIFY(shop.run("versions test.galaxy --restore 1").err.contains(u"Another program"));
        QCOMPARE(shop.sql("SELECT notes FROM stars WHERE id <= 3"), u"Old|Old|Other"_s);
    }

    void aWrongCommandCanBeTakenBack_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::newRow("delete") << "delete test.galaxy --where class=M"_ba;
        QTest::newRow("delete a range of ids") << "delete test.galaxy --where id>150"_ba;
        QTest::newRow("edit a range of ids") << "edit test.galaxy --where id>150 --set notes=Wrong"_ba;
        QTest::newRow("regenerate") << "regenerate test.galaxy --seed 5"_ba;
    }
    void aWrongCommandCanBeTakenBack()
    {
        QFETCH(QByteArray, command);
        const Workshop shop;
        shop.output("generate test.galaxy --stars 400");
        shop.sql("UPDATE chart SET marker_star_id = 3");
        for (const bool hasLanes : {false, true}) {
            if (hasLanes)
                shop.output("lane test.galaxy id:2 id:200");
            const Galaxy before = shop.load()->galaxy;
            shop.output(command.constData());
            QVERIFY(!difference(shop.load()->galaxy, before).isEmpty());
            QVERIFY(!shop.run("versions test.galaxy --restore 1").err.contains(u"Another program"));
            QCOMPARE(difference(shop.load()->galaxy, before), QString());
        }
    }

    void aSmallEditByIdADryRunAndAScriptThatSaysSoKeepNoVersion()
    {
        const Workshop shop(sampleGalaxy(50));
        shop.output("edit test.galaxy --where id=3 --set notes=Quick");
        shop.output("delete test.galaxy --where id>0 --dry-run");
        const auto script = shop.prepare("edit test.galaxy --where x<1e9 --set notes=Scripted");
        QProcessEnvironment environment = script->processEnvironment();
        environment.insert(u"STARWRIGHT_VERSIONS"_s, u"off"_s);
        script->setProcessEnvironment(environment);
        QCOMPARE(finish(*script).exitCode, 0);
        QCOMPARE(bytesIn("versions"), 0);
    }

    void aStarThatWasDeletedByIdCanBeBroughtBack()
    {
        const Workshop shop(sampleGalaxy(50));
        const Galaxy before = shop.load()->galaxy;
        shop.output("delete test.galaxy --where id=3");
        shop.output("versions test.galaxy --restore 1");
        QCOMPARE(difference(shop.load()->galaxy, before), QString());
    }

    void aCommandSucceedsWhereNoVersionCanBeKept()
    {
        qputenv("XDG_STATE_HOME", QFile::encodeName(m_state->write("Not a folder")));
        const Workshop shop(sampleGalaxy(50));
        const Run run = shop.run("edit test.galaxy --where x<1e9 --set notes=Saved");
        QVERIFY2(run.exitCode == 0 && run.err.contains(u"was not kept"), qPrintable(run.err));
        QCOMPARE(shop.sql("SELECT DISTINCT notes FROM stars"), u"Saved"_s);
    }

    void versionsStayWithinTheirBudget()
    {
        const ScratchFile file(sampleGalaxy(50));
        LoadedGalaxy loaded = file.load().value();
        const auto saveWithin = [&](qint64 bytes) {
            Progress progress;
            const LoadedGalaxy before = loaded;
            ChangeSet changes = setNotes(1, 50, QUuid::createUuid().toString().toStdString());
            applyAndSave(loaded, changes).value();
            return keepVersion(before, loaded, progress, {.totalBytes = bytes});
        };
        saveWithin(INT64_MAX).value();
        const qint64 budget = bytesIn("versions") * 5 / 2;
        for (int save = 0; save < 4; ++save)
            saveWithin(budget).value();
        const std::vector<EarlierVersion> versions = earlierVersions(loaded.file, loaded.galaxy.header().identity);
        QCOMPARE(versions.size(), 2U);
        QVERIFY(versions.back().isExact && bytesIn("versions") <= budget);
        VERIFY_ERROR(saveWithin(1000), "changed too much");
        QCOMPARE(bytesIn("versions"), 0);
    }

private:
    std::unique_ptr<ScratchFolder> m_state;
};

QTEST_GUILESS_MAIN(RecoveryTest)
#include "RecoveryTest.moc"
