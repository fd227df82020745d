#include "cli/Workshop.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace starwright;

namespace {

QJsonDocument json(const QString& text)
{
    return QJsonDocument::fromJson(text.toUtf8());
}

/// The lines after the header, joined as ScratchFile::sql joins its values.
QString csvValues(const QString& csv)
{
    return csv.split(u'\n', Qt::SkipEmptyParts).mid(1).join(u'|');
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void generateFollowsItsOptions()
    {
        const Workshop shop;
        const Run run = shop.run("generate --set arms=3 --set drift=0.2 test.galaxy --preset barred --shape spiral "
                                 "--stars 900 --seed 7");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out, QString());
        QCOMPARE(shop.sql("SELECT value FROM recipe WHERE key IN ('arms', 'drift', 'seed', 'shape') ORDER BY key;"
                          "SELECT count(*) FROM stars"),
                 u"3|0.2|7|spiral|900"_s);
    }

    void generateGivesTheSameStarsOnAnyThreads()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 40000 --threads 1");
        const Galaxy first = shop.load()->galaxy;
        shop.output("generate test.galaxy --stars 40000 --threads 4 --force");
        QVERIFY(shop.load()->galaxy.header().identity != first.header().identity);
        QCOMPARE(difference(shop.load()->galaxy, first), QString());
    }

    void theSamplePassesAStrictCheckAndReplacesNoFile()
    {
        const Workshop shop;
        shop.output("sample test.galaxy");
        QVERIFY(shop.output("check test.galaxy --strict").contains(u"holds"));
        QCOMPARE(shop.run("sample test.galaxy").exitCode, 1);
    }

    void infoTellsTheTotalsAndTheGrid()
    {
        const Galaxy galaxy = sampleGalaxy(1234);
        const Workshop shop(galaxy);
        const QJsonDocument info = json(shop.output("info test.galaxy --json"));
        QCOMPARE(info[u"stars"], 1234);
        QCOMPARE(info[u"lanes"], 0);
        QCOMPARE(info[u"stars_with_station"], shop.sql("SELECT count(*) FROM stars WHERE stations").toInt());
        QCOMPARE(info[u"grid"][u"size"], galaxy.grid().sizeLy);
        QCOMPARE(info[u"grid"][u"center"], (QJsonArray{galaxy.grid().center.x, galaxy.grid().center.y}));
        QVERIFY(shop.output("info test.galaxy").contains(u"1,234"));
    }

    void oneStarIsFoundAndNamedWithoutLoadingTheOthers()
    {
        const Workshop shop(sampleGalaxy(500));
        shop.sql("UPDATE stars SET name = 'Ärger' WHERE id IN (20, 30); UPDATE stars SET name = 'Lone' WHERE id = 499;"
                 "PRAGMA ignore_check_constraints = ON; UPDATE stars SET x = 9e999 WHERE id = 250");
        QCOMPARE(shop.run("query test.galaxy --count").exitCode, 1);

        shop.output("edit test.galaxy --where name=lone --set notes=found");
        shop.output("body test.galaxy LONE --add station");
        QCOMPARE(shop.run("edit test.galaxy --where id=7 --set name=Haven").err.count(u"now named"), 0);
        QVERIFY(shop.run("edit test.galaxy --where id=8 --set name=äRGER").err.contains(u"3 stars are now named"));
        QVERIFY(shop.run("add test.galaxy --set name=lone").err.contains(u"2 stars are now named"));
        QVERIFY(shop.run("system test.galaxy Ärger").err.contains(u"3 stars are named"));
        QCOMPARE(shop.sql("SELECT id FROM stars WHERE notes = 'found' OR name = 'Haven' ORDER BY id"), u"7|499"_s);
    }

    void aQueryThatGivesANameFollowsItsStar()
    {
        const Workshop shop(sampleGalaxy(500));
        shop.output("edit test.galaxy --where id=7 --set name=Haven");
        shop.output("filter test.galaxy Near --where station");
        shop.sql("UPDATE saved_filters SET query = 'within(0, Haven)'");
        shop.output("edit test.galaxy --where id=7 --set name=Harbour");
        QCOMPARE(csvValues(shop.output("query test.galaxy filter(Near) --fields id")), u"7"_s);
    }

    void commandsTakeTheSameSpellings()
    {
        const Workshop shop(sampleGalaxy(50));
        QCOMPARE(shop.output("query test.galaxy --fields \"id, name,\""),
                 shop.output("query test.galaxy --fields id,name"));
        QVERIFY(shop.output("render --help").contains(u"territories, lanes"));
        shop.output("systems test.galaxy --stations 3%");
        shop.output("move test.galaxy --where id=1 --rotate 5 --axis X");
        shop.output("preset test.galaxy Flat --path flat.json --origin 1,2");
        shop.output("field test.galaxy sec --type number");
        shop.output("field test.galaxy sec --type integer");
        QCOMPARE(shop.load()->galaxy.chart().customFields.front().type, FieldType::Integer);
        QCOMPARE(shop.load()->galaxy.chart().exportPresets.front().originLy, Vec3(1, 2, 0));
    }

    void queryAgreesWithSql()
    {
        const Workshop shop(sampleGalaxy(500));
        QCOMPARE(csvValues(shop.output(R"(query test.galaxy "station and x > 0" --fields id)")),
                 shop.sql("SELECT id FROM stars WHERE stations AND x > 0"));
        QCOMPARE(csvValues(shop.output("query test.galaxy --fields id --sort y --descending --limit 7")),
                 shop.sql("SELECT id FROM stars ORDER BY y DESC LIMIT 7"));
        QCOMPARE(shop.output(R"(query test.galaxy "id > 490 and id != 495" --count)"), u"9\n"_s);
        QCOMPARE(shop.output("query test.galaxy id=9999 --fields name,x"), u"name,x\n"_s);
    }

    void queryPrintsPrivateFieldsOnlyByName()
    {
        const Workshop shop(sampleGalaxy(3));
        shop.sql("UPDATE stars SET notes = 'secret'");
        const QString byDefault = shop.output("query test.galaxy");
        QVERIFY(byDefault.startsWith(u"id,name,x,y,z,"));
        QVERIFY(!byDefault.contains(u"secret") && !byDefault.contains(u"system_seed"));
        QCOMPARE(shop.output("query test.galaxy id=2 --fields notes"), u"notes\nsecret\n"_s);
    }

    void addPrintsTheNewId()
    {
        const Workshop shop(sampleGalaxy(3));
        const QString id = shop.output(R"(add test.galaxy --set "name=Émile = Star" x=-4 --set station=true)");
        QCOMPARE(shop.sql("SELECT id || char(10), name, x, stations FROM stars WHERE id > 3"),
                 id + u"|Émile = Star|-4.0|1"_s);
    }

    void addWithoutANameKeepsTheOtherStars()
    {
        const Workshop shop(sampleGalaxy(3));
        const QString first = shop.output("add test.galaxy --set x=1");
        const QString second = shop.output("add test.galaxy --set x=2");
        QCOMPARE(shop.sql("SELECT id || char(10) FROM stars WHERE id > 3 ORDER BY x"), first + u'|' + second);
        QCOMPARE(shop.sql("SELECT count(*), (SELECT stars FROM galaxy) FROM stars"), u"5|5"_s);
    }

    void editChangesOnlyTheMatches()
    {
        const Workshop shop(sampleGalaxy(3000));
        shop.output(R"(edit test.galaxy --where "id > 500 and id <= 2500" --set notes=seen z=5000)");
        QCOMPARE(shop.sql("SELECT min(id), max(id), count(*) FROM stars WHERE notes = 'seen' AND z = 5000;"
                          "SELECT count(*) FROM stars"),
                 u"501|2500|2000|3000"_s);
    }

    void renameWarnsOfANameInUse()
    {
        const Workshop shop(sampleGalaxy(9));
        shop.sql("UPDATE stars SET name = 'Haven' WHERE id = 9");
        const Run run = shop.run("edit test.galaxy --where id=1 --set name=haven");
        QCOMPARE(run.exitCode, 0);
        QVERIFY2(run.err.startsWith(u"Warning: 2 stars"), qPrintable(run.err));
    }

    void deleteRetiresIdsAndKeepsTheRestOfTheChart()
    {
        const Workshop shop(sampleGalaxy(9));
        shop.sql("INSERT INTO labelled_stars VALUES (1), (8); UPDATE chart SET marker_star_id = 2");
        shop.output("delete test.galaxy --where id>=8");
        QCOMPARE(shop.sql("SELECT id FROM retired_ids; SELECT * FROM labelled_stars; SELECT marker_star_id FROM chart"),
                 u"8|9|1|2"_s);
        QCOMPARE(json(shop.output("info test.galaxy --json"))[u"stars"], 7);
    }

    void systemIsTheSameByNameAndById()
    {
        const Workshop shop(sampleGalaxy(9));
        shop.sql("UPDATE stars SET name = 'info', planets = 3, stations = 1 WHERE id = 4");
        const QString byId = shop.output("system test.galaxy id:4 --json");
        QCOMPARE(shop.output("system test.galaxy info --json"), byId);
        QCOMPARE(byId.count(uR"("kind":"planet")"), 3);
        QCOMPARE(byId.count(uR"("kind":"station")"), 1);
        QCOMPARE(shop.output("system test.galaxy id:4").count(u'\n'), 1 + json(byId)[u"bodies"].toArray().size());
    }

    void namesCannotSteerATerminal()
    {
        const Workshop shop(sampleGalaxy(1));
        shop.sql("UPDATE stars SET name = char(27) || '[2JHidden'");
        const QString text = shop.output("system test.galaxy id:1");
        QVERIFY(text.contains(u"Hidden") && !text.contains(u'\x1b'));
    }

    void nothingIsWritten_data()
    {
        QTest::addColumn<QByteArray>("commandLine");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* commandLine, int exitCode, const char* message) {
            QTest::addRow("[%s]", commandLine) << QByteArray(commandLine) << exitCode << QString::fromUtf8(message);
        };
        row("add test.galaxy --set x=1 --dry-run", 0, "dry run");
        row("edit test.galaxy --where id>0 --set x=1 --dry-run", 0, "Changed 20 star");
        row("delete test.galaxy --where id<6 --dry-run", 0, "Deleted 5 star");
        row("generate test.galaxy --stars 10 --force --dry-run", 0, "Generated 10 star");
        row("delete test.galaxy --where id=99", 0, "Deleted 0 star");

        row("generate test.galaxy --stars 10", 1, "--force");
        row("generate missing/new.galaxy --stars 10", 1, "missing/new.galaxy: ");
        row("info new.galaxy", 1, "new.galaxy: There is no such file.");
        row("add new.galaxy --set x=1", 1, "There is no such file.");
        row("query test.galaxy nmae=Sol", 1, R"(Did you mean "name"?)");
        row("query test.galaxy --fields id,system_seed", 1, "There is no field");
        row("query test.galaxy --sort colour", 1, "There is no field");
        row("edit test.galaxy --where id>0 --set y=1 x=far", 1, R"("far" is not a number)");
        row("edit test.galaxy --where id=1 --set id=50", 1, "cannot be set");
        row("system test.galaxy Nowhere", 1, "Nowhere");
        row("system test.galaxy id:99", 1, "99");

        row("", 2, "Commands:");
        row("launch", 2, "launch");
        row("info", 2, "FILE");
        row("info test.galaxy --xml", 2, "info --help");
        row("info test.galaxy test.galaxy", 2, "info --help");
        row("delete test.galaxy", 2, "--where");
        row(R"(delete test.galaxy --where " ")", 2, "every star");
        row("delete test.galaxy --where id=1 --where id=2", 2, "--where");
        row("edit test.galaxy --where id=1", 2, "--set");
        row("add test.galaxy --set name", 2, "no equals sign");
        row("query test.galaxy --limit -1", 2, "--limit");
        row("generate new.galaxy --stars many", 2, "many");
        row("generate new.galaxy --stars -5", 2, "-5");
        row("generate new.galaxy --seed x", 2, "seed");
        row("generate new.galaxy --threads 0", 2, "--threads");
        row("generate new.galaxy --shape cube", 2, "spiral");
        row("generate new.galaxy --set arms", 2, "no equals sign");
        row("generate new.galaxy --set legs=2", 2, "legs");
    }
    void nothingIsWritten()
    {
        QFETCH(QByteArray, commandLine);
        QFETCH(int, exitCode);
        QFETCH(QString, message);
        const Workshop shop(sampleGalaxy(20));
        const QByteArray before = shop.bytes();
        const Run run = shop.run(commandLine.constData());
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(run.exitCode, exitCode);
        QCOMPARE(run.out, QString());
        QCOMPARE(shop.bytes(), before);
        QCOMPARE(shop.folderContents(), {u"test.galaxy"_s});
    }

    void helpAndVersionAreResults()
    {
        const Workshop shop;
        QVERIFY(shop.output("--version").startsWith(u"starwright-cli 0."));
        const QString help = shop.output("--help");
        for (const char* command : {"generate", "info", "query", "system", "add", "edit", "delete"}) {
            QVERIFY(help.contains(QLatin1StringView(command)));
            QVERIFY(shop.output(QByteArray(command) + " --help").contains(u"Options:"));
        }
        const QString generateHelp = shop.output("generate --help");
        QVERIFY(generateHelp.contains(u"classic") && generateHelp.contains(u"windings"));
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "CommandsTest.moc"
