#include "cli/Workshop.h"
#include "support/Checks.h"

using namespace starwright;

class RegenerateCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDryRunTellsWhatRegeneratingThenDoes()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 900");
        shop.output(R"(edit test.galaxy --where "id = 7" --set name=Haven)");
        const QByteArray before = shop.bytes();
        const Run preview = shop.run("regenerate test.galaxy --seed 3 --dry-run");
        QVERIFY2(preview.err.startsWith(u"899 star"), qPrintable(preview.err));
        QCOMPARE(shop.bytes(), before);

        QVERIFY(preview.err.startsWith(shop.run("regenerate test.galaxy --seed 3").err));
        QCOMPARE(shop.sql("SELECT id, name FROM stars WHERE id <= 900; SELECT count(*) FROM stars"), u"7|Haven|900"_s);
        shop.output("regenerate test.galaxy --density 0.7");
        QCOMPARE(shop.sql("SELECT count(*) FROM stars"), u"630"_s);
    }

    void namesAndStationsFollowTerritoriesThatWereGrownAgain()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 900");
        shop.output("faction test.galaxy L --capital id:20 --reach 15000");
        shop.output("territories test.galaxy");
        shop.output(R"(rename test.galaxy --where faction=L --pattern LL{n})");
        shop.output(R"(stations test.galaxy --where faction=L --share 100%)");
        shop.output(R"(territories test.galaxy --where "x > 20000")");
        shop.output("territories test.galaxy");
        shop.output("regenerate test.galaxy --seed 3");
        QCOMPARE(shop.sql("SELECT count(*) > 20, min(name LIKE 'LL%' AND stations > 0) FROM stars WHERE faction = 'L'"),
                 u"1|1"_s);
    }

    void workOnStarsPickedByIdOutlivesANewSeed()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 900");
        shop.output(R"(rename test.galaxy --where "id = 50" --pattern Haven)");
        shop.output(R"(rename test.galaxy --where "id <= 3" --pattern P{n})");
        shop.output("regenerate test.galaxy --seed 4");
        QCOMPARE(shop.sql("SELECT name, pinned FROM stars WHERE id <= 900"), u"P1|0|P2|0|P3|0|Haven|1"_s);
        shop.output(R"(edit test.galaxy --where "id > 0" --set pinned=false)");
        shop.output("regenerate test.galaxy --seed 5");
        QCOMPARE(shop.sql("SELECT name FROM stars WHERE id <= 900"), u"P1|P2|P3"_s);
        shop.output("regenerate test.galaxy --seed 5 --edited-too");
        QCOMPARE(shop.sql("SELECT count(*) FROM stars WHERE id <= 900"), u"0"_s);
    }

    void importedStarsAreThinnedWhenAskedButNotThoseEditedInEitherCopy()
    {
        const Workshop shop;
        shop.output("generate source.galaxy --stars 100");
        shop.output("export source.galaxy stars.csv");
        shop.output("import stars.csv --out test.galaxy");
        for (const QString& copy : {u"base.galaxy"_s, u"theirs.galaxy"_s})
            QVERIFY(QFile::copy(shop.path(), shop.path(copy)));
        shop.output(R"(edit test.galaxy --where "id = 7" --set name=Haven)");
        shop.output(R"(faction theirs.galaxy League --capital id:9)");
        shop.output(R"(faction theirs.galaxy League --remove)");
        shop.output("merge base.galaxy test.galaxy theirs.galaxy");
        shop.output("brush test.galaxy thin --path 0,0 --radius 1e6 --imported-too");
        QCOMPARE(shop.sql("SELECT count(*) FROM stars"), u"70"_s);
        shop.output("regenerate test.galaxy --density 0 --imported-too");
        QCOMPARE(shop.sql("SELECT id FROM stars ORDER BY id"), u"7|9"_s);
    }

    void aBulkEditProtectsStarsThatHadTheValueAlready()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 900");
        shop.output(R"(edit test.galaxy --where "x > 0" --set station=false)");
        shop.output("regenerate test.galaxy --seed 4 --layers stations");
        QCOMPARE(shop.sql("SELECT count(*) FROM stars WHERE x > 0 AND stations > 0"), u"0"_s);
    }

    void aRiftThatSparesPinnedStarsStaysEmpty()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 2000");
        shop.output(R"(delete test.galaxy --where "x > 0 and x < 2000 and not pinned")");
        shop.output("regenerate test.galaxy --seed 1 --density 3");
        QCOMPARE(shop.sql("SELECT count(*) FROM stars WHERE x > 0 AND x < 2000"), u"0"_s);
        QVERIFY(shop.run("rename test.galaxy --where station --pattern {notes}").err.contains(u"private"));
    }

    void aScriptGivesTheSameStarsEachTime()
    {
        const auto stars = [] {
            const Workshop shop;
            shop.output("generate test.galaxy --stars 900");
            shop.output(R"(regenerate test.galaxy --where "x > 0" --seed 1)");
            shop.output("brush test.galaxy scatter --path 0,9000 --radius 900 --symmetry 2");
            shop.output("regenerate test.galaxy --seed 2 --density 0.8");
            return shop.sql("SELECT name, x, y, z, spectral, planets, stations FROM stars ORDER BY x, y, z");
        };
        const QString first = stars();
        QCOMPARE(stars(), first);
    }

    void aRiftOutlivesTheFileUntilItIsForgotten()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 2000");
        shop.output(R"(brush test.galaxy erase --path "-90000,0; 90000,0" --radius 200)");
        shop.output(R"(delete test.galaxy --where "x > -200 and x < 200")");
        shop.output("regenerate test.galaxy --seed 1 --density 3");
        QCOMPARE(shop.sql("SELECT count(*) FROM stars WHERE abs(x) < 200 OR abs(y) < 200"), u"0"_s);
        QVERIFY(shop.run("regenerate test.galaxy --forget-erased").err.startsWith(u"2 erased region"));
        QVERIFY(shop.load()->galaxy.chart().clearings.empty());
    }

    void paintHeedsItsMaskAndSystemsFillsInAddedStars()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 500");
        shop.output(R"(brush test.galaxy paint --path 0,0 --radius 1e6 --set notes=x --where "id <= 20")");
        QCOMPARE(shop.sql("SELECT count(*), max(id) FROM stars WHERE notes = 'x'"), u"20|20"_s);
        shop.output("add test.galaxy --set name=Haven");
        shop.output("systems test.galaxy --stations 1");
        QCOMPARE(shop.sql("SELECT planets > 0, stations > 0 FROM stars WHERE name = 'Haven'"), u"1|1"_s);
    }

    void wrongUseChangesNothing()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 100");
        const QByteArray before = shop.bytes();
        for (const char* line :
             {"regenerate test.galaxy --layers moons", "regenerate test.galaxy --density x",
              "regenerate test.galaxy --density 101", "regenerate test.galaxy --seed -1",
              "brush test.galaxy smear --path 0,0 --radius 1", "brush test.galaxy paint --path 0,0 --radius 1",
              "brush test.galaxy erase --path 0,0 --radius 1 --strength 0.5",
              "brush test.galaxy thin --path 0,0,0 --radius 1"})
            QVERIFY2(shop.run(line).exitCode == 2, line);
        const Run run = shop.run("regenerate test.galaxy --where station --seed 1");
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.contains(u"region of space"), qPrintable(run.err));
        QCOMPARE(shop.bytes(), before);
    }
};

QTEST_GUILESS_MAIN(RegenerateCommandsTest)
#include "RegenerateCommandsTest.moc"
