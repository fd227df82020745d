#include "Workshop.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"
#include "support/SampleGalaxy.h"
#include "support/ScratchFolder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

using namespace starwright;

namespace {

Galaxy threeStars()
{
    return galaxyOf({{"=Sol", {1, 2, 3}}, {"Near", {2, 4, 7}}, {"Far", {90, 0, 0}}});
}

QByteArray contents(const Workshop& shop, const QString& name)
{
    QFile file(shop.path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "absent";
}

void put(const Workshop& shop, const QString& name)
{
    QFile file(shop.path(name));
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write("mine") > 0);
}

} // namespace

class PresetCommandTest : public QObject {
    Q_OBJECT

    ScratchFolder m_settings;

    void becomeAnotherUser() { QVERIFY(QDir(m_settings.path()).removeRecursively()); }

private Q_SLOTS:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", m_settings.path().toLocal8Bit()); }

    void placesStarsAsEachEngineDoes()
    {
        const Workshop shop(threeStars());
        const auto near = [&](const QByteArray& options, const QByteArray& fields = "x,y,z") {
            shop.output(QByteArray("export test.galaxy a.csv --set spreadsheet=false --where id=2 --fields " + fields
                                   + ' ' + options)
                            .constData());
            return contents(shop, u"a.csv"_s).split('\n').at(1);
        };
        QCOMPARE(near("--axes godot"), "2,2,7,-4");
        QCOMPARE(near("--axes unity"), "2,2,7,4");
        QCOMPARE(near("--axes unreal"), "2,4,2,7");
        QCOMPARE(near("--origin id:1 --scale 10"), "2,10,20,40");
        QCOMPARE(near("--origin 0,4,0 --unit kly --axes godot"), "2,0.002,0.007,0");
        QCOMPARE(near("--origin 500,0,0", "address"), near("", "address"));
        QCOMPARE(shop.run("export test.galaxy a.csv --axes up").exitCode, 2);
        QCOMPARE(shop.run("export test.galaxy a.csv --scale 0").exitCode, 2);
        QCOMPARE(shop.run("export test.galaxy a.csv --set colour=red").exitCode, 2);
    }

    void unrealGetsBareTextAndArrays()
    {
        const Workshop shop(threeStars());
        shop.output("lane test.galaxy id:1 id:2");
        shop.output("lane test.galaxy id:3 id:1 --one-way");
        shop.output("edit test.galaxy --where id=1 --set tags=a,b");
        shop.output("export test.galaxy --preset unreal --fields name,x,tags");
        QCOMPARE(contents(shop, u"unreal/stars.csv"_s),
                 "---,id,name,x,tags,lanes_to,wormholes_to\n"
                 "1,1,=Sol,200,\"(\"\"a\"\",\"\"b\"\")\",(2),()\n2,2,Near,400,(),(1),()\n3,3,Far,0,(),(1),()\n");
        shop.output("export test.galaxy --preset unreal --where id<3");
    }

    void aPresetFollowsItsFieldsAndFilters()
    {
        const Workshop shop(threeStars());
        shop.output("field test.galaxy risk --type number");
        shop.output("filter test.galaxy Home --where x<10");
        shop.output(
            "preset test.galaxy Game --path a.csv --fields RISK --where filter(Home)&risk=0 --set spreadsheet=false");
        shop.output("field test.galaxy risk --rename danger");
        shop.output("filter test.galaxy Home --rename Core");
        shop.output("export test.galaxy --preset game");
        QCOMPARE(contents(shop, u"a.csv"_s), "id,danger\n1,0\n2,0\n");

        QVERIFY(shop.run("filter test.galaxy Core --delete").err.contains(u"preset \"Game\""));
        QVERIFY(shop.run("field test.galaxy danger --remove").err.contains(u"preset \"Game\""));
        shop.output("preset test.galaxy Game --where id=3");
        shop.output("field test.galaxy danger --remove");
        shop.output("export test.galaxy --preset game");
        QCOMPARE(contents(shop, u"a.csv"_s), "id\n3\n");
        shop.output("preset test.galaxy Game --delete");
        QVERIFY(!shop.output("preset test.galaxy").contains(u"Game"));
    }

    void onlyAnAgreedPresetRunsOnSave()
    {
        const Workshop shop(threeStars());
        shop.output("preset test.galaxy Game --path out/a.csv --fields name --set spreadsheet=false --on-save");
        shop.output("edit test.galaxy --where id=2 --set mass=2");
        QCOMPARE(contents(shop, u"out/a.csv"_s), "id,name\n1,=Sol\n2,Near\n3,Far\n");

        becomeAnotherUser();
        QVERIFY(shop.run("edit test.galaxy --where id=2 --set name=Nigh").err.contains(u"not agreed"));
        shop.output("preset test.galaxy Game --scale 2");
        shop.output("preset test.galaxy Copy --from Game");
        QVERIFY(!contents(shop, u"out/a.csv"_s).contains("Nigh"));
        shop.output("export test.galaxy --preset Game --agree");
        shop.output("edit test.galaxy --where id=2 --set name=Close");
        QVERIFY(contents(shop, u"out/a.csv"_s).contains("Close"));
    }

    void aReceivedPresetStaysInItsFolderUntilAgreed()
    {
        const Workshop shop(threeStars());
        const ScratchFolder elsewhere;
        QVERIFY(QFile::link(elsewhere.path(), shop.path(u"link"_s)));
        put(shop, u"package.json"_s);
        shop.output("preset test.galaxy Game --path a.json");
        becomeAnotherUser();
        shop.output("export test.galaxy --preset Game");
        shop.output("export test.galaxy --preset Game");

        for (const QString& path :
             {u"package.json"_s, u"run.sh"_s, u".hidden/a.json"_s, elsewhere.filePath(u"a.json"_s), u"link/a.json"_s}) {
            shop.sql(qPrintable(u"UPDATE export_presets SET path = '%1'"_s.arg(path)));
            const Run run = shop.run("export test.galaxy --preset Game");
            QVERIFY2(run.exitCode == 1 && run.err.contains(u"--agree"), qPrintable(path));
        }
        shop.output("export test.galaxy b.json --preset Game");
        QCOMPARE(contents(shop, u"package.json"_s), "mine");
        QVERIFY(QDir(elsewhere.path()).isEmpty());
        shop.output("export test.galaxy --preset Game --agree");
        QCOMPARE(elsewhere.read(u"a.json"_s), contents(shop, u"a.json"_s));
    }

    void sectorsHoldEachStarAndLaneOnce()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 300");
        shop.output("lanes test.galaxy --connected");
        shop.output("export test.galaxy all.json");
        shop.output("export test.galaxy parts --format json --per-sector");
        const auto json = [&](const QString& name) { return QJsonDocument::fromJson(contents(shop, name)); };
        const auto keysOf = [](const QJsonDocument& file) {
            std::multiset<std::array<int, 3>> keys;
            for (const QJsonArray& items : {file[u"stars"].toArray(), file[u"lanes"].toArray()}) {
                for (const QJsonValue item : items)
                    keys.insert({item[u"id"].toInt(), item[u"from"].toInt(), item[u"to"].toInt()});
            }
            return keys;
        };
        const QJsonDocument index = json(u"parts/index.json"_s);
        QVERIFY(!index[u"lanes"].toArray().isEmpty());
        auto keys = keysOf(index);
        for (const QJsonArray sectors = index[u"sectors"].toArray(); const QJsonValue sector : sectors)
            keys.merge(keysOf(json(u"parts/"_s + sector[u"file"].toString())));
        QVERIFY(keys == keysOf(json(u"all.json"_s)));

        put(shop, u"parts/mine.json"_s);
        shop.output("export test.galaxy parts --format json --per-sector --where id=1");
        QCOMPARE(QDir(shop.path(u"parts"_s)).entryList(QDir::Files).size(), 3);
        QCOMPARE(contents(shop, u"parts/mine.json"_s), "mine");
    }

    void aFolderKeepsFilesThatAreNotOurs()
    {
        const Workshop shop(threeStars());
        put(shop, u"stations.csv"_s);
        const QStringList before = shop.folderContents();
        QVERIFY(shop.run("export test.galaxy . --format csv-tables").err.contains(u"stations.csv was not written"));
        QCOMPARE(shop.folderContents(), before);
    }

    void tablesImportBack()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 100");
        shop.output("lanes test.galaxy --connected");
        shop.output("lane test.galaxy id:90 id:2 --one-way --wormhole");
        shop.output("stations test.galaxy --where id<50 --count 10");
        shop.output("export test.galaxy one --format csv-tables");
        shop.output("import one --out back.galaxy");
        shop.output("export back.galaxy two --format csv-tables");
        QCOMPARE(contents(shop, u"two/lanes.csv"_s), contents(shop, u"one/lanes.csv"_s));
        QCOMPARE(shop.output("query back.galaxy --fields name,x,stations"),
                 shop.output("query test.galaxy --fields name,x,stations"));
    }

    void placedTablesImportToWhereTheyWere()
    {
        const Workshop shop(threeStars());
        for (const QByteArray format : {"csv", "csv-tables"}) {
            shop.output("export test.galaxy " + format + " --axes unity --unit m --scale 3 --origin 5,6,7 --format "
                        + format);
            shop.output("import " + format + " --out back.galaxy --force");
            QCOMPARE(shop.output("query back.galaxy --fields x,y,z"), shop.output("query test.galaxy --fields x,y,z"));
        }
        // The tables are of no galaxy, so they add stars and match none.
        QVERIFY(shop.run("import csv-tables --into test.galaxy").err.contains(u"Imported 3 stars"));
    }

    void anUnrealTableWarnsThatItsPositionsAreNotTurnedBack()
    {
        const Workshop shop(threeStars());
        shop.output("export test.galaxy u.csv --format unreal");
        QVERIFY(shop.run("import u.csv --out back.galaxy").err.contains(u"does not state its axes or scale"));
    }

    void aSmallScopeHasTheLanesOfTheWholeExport()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 2000");
        shop.output("lanes test.galaxy --connected");
        shop.output("lane test.galaxy id:9 id:2 --one-way");
        shop.output("lane test.galaxy id:2 id:3");
        shop.output("export test.galaxy all --format csv-tables --set bodies=false");
        shop.output("export test.galaxy few --format csv-tables --where id<=20");
        QByteArrayList lanes = contents(shop, u"all/lanes.csv"_s).split('\n');
        lanes.removeIf([](const QByteArray& line) {
            return std::ranges::any_of(line.split(','), [](const QByteArray& cell) { return cell.toInt() > 20; });
        });
        QVERIFY(lanes.contains("9,2,true,false"));
        QCOMPARE(contents(shop, u"few/lanes.csv"_s), lanes.join('\n'));
    }

    void anEmptyScopeIsReported()
    {
        const Workshop shop(threeStars());
        QVERIFY(shop.run("export test.galaxy a.json --where x>999").err.contains(u"No star matches \"x>999\""));
    }

    void aWritersColumnsOfDerivedNamesAreReportedAndCanBeKept()
    {
        const Workshop shop(threeStars());
        QFile sheet(shop.path(u"mine.csv"_s));
        QVERIFY(sheet.open(QIODevice::WriteOnly) && sheet.write("id,x,y,z,Sector,Planets\n1,1,2,3,Core,4\n") > 0);
        sheet.close();
        QVERIFY(shop.run("import mine.csv --out a.galaxy").err.contains(u"by itself: Sector, Planets."));
        const QString report =
            shop.run("import mine.csv --out b.galaxy --new-field Sector=text --new-field Nope=text").err;
        QVERIFY(report.contains(u"by itself: Planets."));
        QVERIFY(report.contains(u"no column \"Nope\""));
        QVERIFY(shop.output("query b.galaxy --fields imported_sector").contains(u"Core"));

        shop.output("export test.galaxy ours.csv --set spreadsheet=false");
        QVERIFY(!shop.run("import ours.csv --out c.galaxy").err.contains(u"by itself"));
    }

    void theFileKeepsPresetsAndSourceFiles()
    {
        Galaxy galaxy = sampleGalaxy(5);
        Chart chart = galaxy.chart();
        chart.exportPresets = {
            {"A", "csv", "b", "x > 0", {"name"}, "unity", "pc", 2, {1, 2, 3}, true, false, true, {{"k", "v"}}}};
        chart.sourceFiles = {{"f", "data/a.txt", QByteArray("a\0\xff", 3), {StarId{2}, StarId{99}}}, {"f", "empty"}};
        ChangeSet changes{.chart = chart};
        galaxy.swap(changes);
        const Workshop shop(galaxy);
        shop.output("edit test.galaxy --where id=2 --set mass=2");
        QVERIFY(shop.load()->galaxy.chart() == chart);
    }
};

QTEST_GUILESS_MAIN(PresetCommandTest)
#include "PresetCommandTest.moc"
