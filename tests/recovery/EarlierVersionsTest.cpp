#include "recovery/EarlierVersions.h"

#include "Editor.h"
#include "cli/Workshop.h"
#include "support/Checks.h"
#include "support/ScratchFolder.h"

using namespace starwright;

class EarlierVersionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_state = std::make_unique<ScratchFolder>();
        qputenv("XDG_STATE_HOME", QFile::encodeName(m_state->path()));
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

QTEST_GUILESS_MAIN(EarlierVersionsTest)
#include "EarlierVersionsTest.moc"
