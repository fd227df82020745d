#include "recovery/UnsavedWork.h"

#include "Editor.h"
#include "cli/Workshop.h"
#include "merge/Merge.h"
#include "recovery/Replay.h"
#include "recovery/StateFolder.h"
#include "support/Checks.h"
#include "support/ScratchFolder.h"

#include <QSignalSpy>
#include <QThread>

#include <sys/wait.h>
#include <unistd.h>

#include <thread>

using namespace starwright;

namespace {

using State = UnsavedWork::State;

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

class UnsavedWorkTest : public QObject {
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

private:
    std::unique_ptr<ScratchFolder> m_state;
};

QTEST_GUILESS_MAIN(UnsavedWorkTest)
#include "UnsavedWorkTest.moc"
