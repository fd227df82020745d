#include "core/Random.h"
#include "generate/Systems.h"
#include "model/FieldValues.h"
#include "model/StoredSystem.h"
#include "navigation/Router.h"
#include "ops/exporting/Export.h"
#include "ops/importing/Import.h"
#include "ops/stars/Edit.h"
#include "query/Names.h"
#include "query/Query.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"
#include "support/ScratchFolder.h"

#include <algorithm>
#include <set>

using namespace starwright;

namespace {

constexpr const char* fourStars = "id,name,x,y,z\n10,Ash,0,0,0\n20,Birch,1,0,0\n30,Twin,2,0,0\n40,Twin,3,0,0\n";
const QByteArray bodyHeader = "host_id,body_id,parent_id,kind,name,mass_solar,semi_major_axis_au\n";

ImportStars requestFor(const ScratchFolder& folder, const QByteArrayList& tables, bool skipBadRows)
{
    ImportStars request{.paths = {}, .options = {.skipBadRows = skipBadRows}};
    for (const QByteArray& table : tables)
        request.paths.append(folder.write(table, u"table%1.csv"_s.arg(request.paths.size() + 1)));
    return request;
}

Result<ImportedGalaxy> imported(const QByteArrayList& tables, bool skipBadRows = false)
{
    Progress progress;
    return importGalaxy(requestFor(ScratchFolder(), tables, skipBadRows), progress);
}

Result<Outcome> added(const Galaxy& galaxy, const QByteArrayList& tables)
{
    Progress progress;
    return importStars(galaxy, requestFor(ScratchFolder(), tables, false), progress);
}

Lane handMade(int from, int to, bool isOneWay = false, Lane::Kind kind = Lane::Kind::Ordinary)
{
    Lane lane = Lane::between(StarId{from}, StarId{to}, isOneWay);
    lane.kind = kind;
    lane.isHandMade = true;
    return lane;
}

std::vector<Lane> lanesOf(const Galaxy& galaxy)
{
    return galaxy.lanes().changesSince({});
}

std::vector<Body> stationsOf(const Galaxy& galaxy, Row star)
{
    std::vector<Body> bodies = systemOf(galaxy, star).bodies;
    std::erase_if(bodies, [](const Body& body) { return body.kind != BodyKind::Station; });
    return bodies;
}

std::size_t jumpsByLane(const Galaxy& galaxy, Row from, Row to, const StarSet& avoided)
{
    RouteRequest request;
    request.stops = {from, to};
    request.drive.kind = Drive::Kind::Lanes;
    request.avoided = avoided;
    Progress progress;
    return findRoute(galaxy, request, progress)->stars.size() - 1;
}

} // namespace

class JoinedTablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tablesJoinInAnyOrder()
    {
        QByteArrayList tables{fourStars, "From;To;One way;Kind\nash;Birch;;\n30;20;yes;\n40;Ash;;Wormhole\n",
                              "star,name,kind,owner,services\nBirch,Birch Yards,shipyard,Guild,\"fuel, repair\"\n"};
        std::ranges::sort(tables);
        do {
            const Result<ImportedGalaxy> read = imported(tables);
            VERIFY_OK(read);
            QCOMPARE(read->report.warnings.size(), 1); // Of the twins.
            QCOMPARE(lanesOf(read->galaxy),
                     (std::vector{handMade(1, 2), handMade(1, 4, false, Lane::Kind::Wormhole), handMade(3, 2, true)}));
            const std::vector<Body> stations = stationsOf(read->galaxy, 1);
            QCOMPARE(stations.size(), 1U);
            QCOMPARE(stations[0].name, "Birch Yards");
            QCOMPARE(stations[0].station, (StationDetails{"shipyard", "Guild", {"fuel", "repair"}}));
        } while (std::ranges::next_permutation(tables).found);
    }

    void lanesLeadJustTheWaysThatRowsList()
    {
        Random random(6);
        std::set<std::pair<int, int>> ways;
        QByteArray stars = "id,x,y,z\n";
        QByteArray lanes = "from,to,one_way\n";
        for (int from = 1; from <= 12; ++from) {
            stars += QByteArray::number(from) + ",1,2,3\n";
            for (int row = 0; row < 8; ++row) {
                const int to = (from + int(random.below(11))) % 12 + 1;
                const bool isOneWay = random.below(4) > 0;
                lanes += QByteArray::number(from) + ',' + QByteArray::number(to) + (isOneWay ? ",1\n" : ",0\n");
                ways.insert({{from, to}, isOneWay ? std::pair(from, to) : std::pair(to, from)});
            }
        }
        std::set<std::pair<int, int>> found;
        for (const Lane& lane : lanesOf(imported({stars, lanes})->galaxy)) {
            for (const auto& [from, to] : {std::pair(lane.first, lane.second), std::pair(lane.second, lane.first)}) {
                if (lane.leadsFrom(from))
                    found.emplace(int(from), int(to));
            }
        }
        QCOMPARE(found, ways);
    }

    void exportedTablesBringBackEverySystem()
    {
        const Galaxy galaxy = sampleGalaxy(300);
        const ScratchFolder folder;
        Progress progress;
        VERIFY_OK(exportGalaxy(galaxy, {.format = "csv-tables", .path = folder.path().toStdString()}, {}, progress));
        const ImportedGalaxy back = importGalaxy({{folder.path()}}, progress).value();
        QVERIFY2(back.report.warnings.filter(u".csv"_s).isEmpty(), qPrintable(back.report.warnings.join(u'\n')));
        for (const Row row : galaxy.stars().rows()) {
            QVERIFY2(systemOf(back.galaxy, row) == systemOf(galaxy, row), qPrintable(QString::number(row)));
            for (const Field field : {Field::Planets, Field::Habitable, Field::Stations})
                QCOMPARE(fieldValue(back.galaxy, row, field), fieldValue(galaxy, row, field));
        }
    }

    void loneStarsComeBackUnstored()
    {
        const ScratchFolder folder;
        Progress progress;
        VERIFY_OK(exportGalaxy(imported({fourStars})->galaxy,
                               {.format = "csv-tables", .path = folder.path().toStdString()}, {}, progress));
        QVERIFY(starsWithStoredSystem(importGalaxy({{folder.path()}}, progress)->galaxy).isEmpty());
    }

    void bodiesAndTheirStationsMayBeInAnyOrder()
    {
        const Galaxy galaxy = imported({fourStars,
                                        bodyHeader
                                            + "10,3,1,station,High,0,0.002\n10,2,1,station,Low,0,0.001\n"
                                              "20,0,,star,Birch,1,0\n10,1,0,Planet,Ash b,3e-6,1\n10,0,,star,Ash,1,0\n",
                                        "star,name,owner\n10,Low,Miners\n10,High,Navy\n"})
                                  ->galaxy;
        const StarSystem system = systemOf(galaxy, 0);
        QCOMPARE(system.bodies.size(), 4U);
        QCOMPARE(system.bodies[1].name, "Ash b");
        QCOMPARE(system.find(BodyId{2})->station.owner, "Miners");
        QCOMPARE(system.find(BodyId{3})->station.owner, "Navy");
    }

    void impossibleBodiesStopTheImportOrAreSkipped()
    {
        const QByteArray birch = bodyHeader + "20,0,,star,Birch,1,0\n20,1,0,planet,b,3e-6,1\n";
        VERIFY_ERROR(imported({fourStars, birch + "20,2,0,comet,c,0,1\n"}),
                     "table2.csv:4: column \"kind\": \"comet\" is not one of");
        VERIFY_ERROR(imported({fourStars, birch + "20,1.5,0,moon,c,0,1\n"}), "whole number");
        VERIFY_ERROR(imported({fourStars, birch + "20,2,0,planet,c,-1,1\n"}),
                     "table2.csv:4: A mass cannot be negative");
        VERIFY_ERROR(added(imported({fourStars})->galaxy, {birch}), "must come with its own table of stars");

        const QByteArray orphan = birch + "10,0,,star,Ash,1,0\n10,1,7,planet,b,3e-6,1\n";
        VERIFY_ERROR(imported({fourStars, orphan}), "table2.csv:4: Ash: Body 1");
        const Galaxy galaxy = imported({fourStars, orphan}, true)->galaxy;
        QCOMPARE(fieldValue(galaxy, 0, Field::Planets), Value(std::int64_t{0}));
        QCOMPARE(fieldValue(galaxy, 1, Field::Planets), Value(std::int64_t{1}));
    }

    void aFolderLeavesOutALargeTableOfBodies()
    {
        const ScratchFolder folder;
        folder.write(fourStars, u"stars.csv"_s);
        QVERIFY(QFile::resize(folder.write(bodyHeader, u"bodies.csv"_s), 33 << 20));
        Progress progress;
        QVERIFY(importGalaxy({{folder.path()}}, progress)->report.warnings.first().contains(u"over 32 MB"));
    }

    void badRowsStopTheImportOrAreSkipped_data()
    {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("problem");
        const QString lanes = u"from,to,one_way,kind\nAsh,Birch,,\n"_s;
        QTest::newRow("unknown") << lanes + u"Ash,3,,\n"_s << u"No star has the name or source id \"3\""_s;
        QTest::newRow("ambiguous") << lanes + u"Twin,Ash,,\n"_s << u"2 star"_s;
        QTest::newRow("loop") << lanes + u"Ash,10,,\n"_s << u"A lane cannot lead from Ash to itself"_s;
        QTest::newRow("blank") << lanes + u"Ash,,,\n"_s << u"column \"to\": The value is missing"_s;
        QTest::newRow("flag") << lanes + u"Ash,30,maybe,\n"_s << u"column \"one_way\""_s;
        QTest::newRow("kind") << lanes + u"Ash,30,,ferry\n"_s << u"column \"kind\""_s;
        QTest::newRow("two kinds") << lanes + u"Birch,Ash,,wormhole\n"_s << u"Birch and Ash are listed with both"_s;
        QTest::newRow("station") << u"star,name\nAsh,Dock\nElm,Dock\n"_s << u"No star has"_s;
    }

    void badRowsStopTheImportOrAreSkipped()
    {
        QFETCH(const QString, table);
        QFETCH(const QString, problem);
        const QString placed = u"table2.csv:3: "_s + problem;
        VERIFY_ERROR(imported({fourStars, table.toUtf8()}), placed.toUtf8());
        const Result<ImportedGalaxy> read = imported({fourStars, table.toUtf8()}, true);
        VERIFY_OK(read);
        QVERIFY(read->report.warnings.join(u'\n').contains(placed));
        QCOMPARE(read->galaxy.lanes().size() + std::ssize(stationsOf(read->galaxy, 0)), 1);
    }

    void aLockedStarTakesNoLane()
    {
        Galaxy galaxy = imported({fourStars})->galaxy;
        galaxy.swap(editStars(galaxy, {StarSet::of(Row{1}), {{Field::Locked, true}}})->changes);
        VERIFY_ERROR(added(galaxy, {"from,to\nAsh,Birch\n"}), "table1.csv:2: Birch is locked");
        VERIFY_ERROR(added(galaxy, {"from,to\nBirch,Ash\n"}), "table1.csv:2: Birch is locked");
        VERIFY_OK(added(galaxy, {"from,to\nAsh,30\n"}));
    }

    void titlesAndCommentsAreNoLanes()
    {
        const Result<ImportedGalaxy> read = imported(
            {"Stars from here to there\nname,x,y\n#1,0,0\n#2,1,1\n", "from,to\n# draft, unchecked\nfrom,to\n#1,#2\n"});
        VERIFY_OK(read);
        QCOMPARE(lanesOf(read->galaxy), std::vector{handMade(1, 2)});
    }

    void tablesAloneJoinTheGalaxyAndUndo()
    {
        const QByteArrayList tables{"from,to\nAsh,id:3\n", "system,station\n20,Dock\n"};
        VERIFY_ERROR(imported(tables), "--into");
        const Galaxy before = imported({fourStars})->galaxy;
        Galaxy galaxy = before;
        Result<Outcome> outcome = added(galaxy, tables);
        VERIFY_OK(outcome);
        galaxy.swap(outcome->changes);
        QCOMPARE(lanesOf(galaxy), std::vector{handMade(1, 3)});
        QCOMPARE(stationsOf(galaxy, 1).at(0).name, "Dock");
        QVERIFY(added(galaxy, tables)->changes.isEmpty());
        galaxy.swap(outcome->changes);
        QCOMPARE(difference(galaxy, before), QString());
        QCOMPARE(galaxy.lanes().size(), 0);
    }

    void starsOfTheImportGoBeforeThoseOfTheGalaxy()
    {
        Galaxy galaxy = imported({fourStars})->galaxy;
        Outcome outcome = added(galaxy, {"from,to\nAsh,Birch\n", "name,x,y,z\nAsh,9,9,9\n"}).value();
        galaxy.swap(outcome.changes);
        QCOMPARE(lanesOf(galaxy), std::vector{handMade(2, int(galaxy.id(4)))});
    }

    void listedStationsNameThoseThatWereCounted()
    {
        const Galaxy galaxy = imported({"name,x,y,z,stations\nAsh,0,0,0,2\n", "star,name\nAsh,Dock\n"})->galaxy;
        QCOMPARE(stationsOf(galaxy, 0).size(), 2U);
        QCOMPARE(stationsOf(galaxy, 0)[0].name, "Dock");
        VERIFY_ERROR(added(galaxy, {"star,name\n" + QByteArray("Ash,Depot\n").repeated(254)}), ":255: The system has");
    }

    void eveHasMetresOtherAxesSecurityAndOneWayJumps()
    {
        const QByteArrayList tables{"stationID,solarSystemID,stationName,x,y,z\n1,7,Ash I - Depot,5,5,5\n",
                                    "fromSolarSystemID,toSolarSystemID\n7,8\n8,7\n30000000.0,8\n",
                                    "solarSystemID,solarSystemName,x,y,z,security\n7,Ash,0,0,0,0.9\n"
                                    "8,Birch,0,9460730472580800,94607304725808000000,-0.25\n30000000,Elm,1,1,1,0.5\n"};
        Galaxy joinedTo;
        Outcome outcome = added(joinedTo, tables).value();
        joinedTo.swap(outcome.changes);
        for (const Galaxy& galaxy : {imported(tables)->galaxy, joinedTo}) {
            const auto id = [&](Row row) { return int(galaxy.id(row)); };
            QVERIFY(glm::distance(galaxy.position(1), Vec3(0, 10'000, 1)) < 1e-5);
            QCOMPARE(scopeOf(galaxy, "security < 0.45")->stars.rows(), std::vector<Row>{1});
            QCOMPARE(lanesOf(galaxy), (std::vector{handMade(id(0), id(1)), handMade(id(2), id(1), true)}));
            QCOMPARE(stationsOf(galaxy, 0).at(0).name, "Ash I - Depot");
        }
    }

    void onlyEvesGridLeavesOutStarsFarFromTheRest()
    {
        QByteArray rows;
        for (int star = 0; star < 30; ++star)
            rows += QByteArray::number(star) + ",," + QByteArray::number(star < 20 ? star : 5000 + star) + ",0,0\n";
        const ImportedGalaxy read = imported({"solarSystemID,solarSystemName,x (ly),y,z\n" + rows}).value();
        QVERIFY(read.galaxy.grid().sizeLy < 30 && read.galaxy.grid().cellAt({19, 0, 0}));
        QVERIFY(read.report.warnings.last().contains(u"leaves out 10 star"));
        QVERIFY(imported({"id,name,x,y,z\n" + rows})->galaxy.grid().cellAt({5029, 0, 0}));
    }

    void realEveMapGivesItsRightAnswers()
    {
        const QString path = referenceFile(u"eve/mapSolarSystems.csv"_s);
        if (path.isEmpty())
            QSKIP("EVE Online's map is absent.");
        Progress progress;
        const Galaxy galaxy = importGalaxy({{QFileInfo(path).path()}}, progress)->galaxy;
        QCOMPARE(galaxy.starCount(), 8437);
        QCOMPARE(galaxy.lanes().size(), 6888);
        QCOMPARE(scopeOf(galaxy, "station")->stars.count(), 1712);
        std::size_t stations = 0;
        galaxy.stars().forEach([&](Row row) { stations += stationsOf(galaxy, row).size(); });
        QCOMPARE(stations, 5154U);
        QVERIFY(galaxy.grid().sizeLy < 200);

        const Row jita = findStar(galaxy, "Jita").value();
        const Row amarr = findStar(galaxy, "Amarr").value();
        QVERIFY(std::abs(glm::distance(galaxy.position(jita), galaxy.position(amarr)) - 20.278) < 0.0005);
        QCOMPARE(jumpsByLane(galaxy, jita, amarr, {}), 11U);
        QCOMPARE(jumpsByLane(galaxy, jita, amarr, scopeOf(galaxy, "security < 0.45")->stars), 45U);
    }
};

QTEST_GUILESS_MAIN(JoinedTablesTest)
#include "JoinedTablesTest.moc"
