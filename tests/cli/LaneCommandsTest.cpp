#include "Workshop.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"

using namespace starwright;

namespace {

Galaxy twoPairs()
{
    return galaxyOf({{"Ash", {0, 0, 0}}, {"Birch", {1, 0, 0}}, {"Cedar", {10, 0, 0}}, {"Elm", {11, 0, 0}}});
}

QString pairsIn(const Workshop& shop)
{
    return shop.sql("SELECT group_concat(first_star_id || '-' || second_star_id) FROM lanes");
}

} // namespace

class LaneCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLockedStarStaysInAConnectedNetworkThroughANewSeed()
    {
        const Workshop shop;
        shop.output("generate test.galaxy --stars 200 --seed 3");
        shop.output("lanes test.galaxy --connected");
        shop.output("edit test.galaxy --where id=77 --set locked=true");
        shop.output("regenerate test.galaxy --seed 4");
        QCOMPARE(shop.output("reach test.galaxy id:77 --drive lanes --jumps 200 --count").trimmed(), u"200"_s);
    }

    void generatesListsJoinsMendsAndClears()
    {
        const Workshop shop(twoPairs());
        const QByteArray before = shop.bytes();
        shop.output("lanes test.galaxy --dry-run");
        for (const char* wrong : {"lanes test.galaxy --density 2", "lanes test.galaxy --max-length 0",
                                  "lanes test.galaxy --join --connected", "lane test.galaxy Ash Elm --cut --wormhole"})
            QCOMPARE(shop.run(wrong).exitCode, 2);
        QCOMPARE(shop.run("lane test.galaxy Ash Oak").exitCode, 1);
        QCOMPARE(shop.bytes(), before);

        shop.output("lanes test.galaxy --max-length 5");
        QCOMPARE(shop.output("lanes test.galaxy --islands"), u"stars,first_star_id\n2,1\n2,3\n"_s);
        shop.output("lanes test.galaxy --join");
        QVERIFY(shop.output("info test.galaxy --json").contains(uR"("lanes": 3)"));
        shop.output("lanes test.galaxy --connected");
        shop.output("delete test.galaxy --where id=3");
        QCOMPARE(pairsIn(shop), u"1-2,2-4"_s);
        shop.output("lanes test.galaxy --clear");
        QCOMPARE(pairsIn(shop), QString());
    }

    void drawnLanesPinAndAreExportedWithBothEnds()
    {
        const Workshop shop(twoPairs());
        shop.output("lane test.galaxy Cedar Ash --one-way --wormhole");
        shop.output("lane test.galaxy Cedar id:4");
        shop.output("edit test.galaxy --where id=4 --set pinned=false");
        QCOMPARE(shop.output("query test.galaxy pinned --count"), u"3\n"_s);

        shop.output("export test.galaxy part.json --where id<4");
        QFile json(shop.path(u"part.json"_s));
        QVERIFY(json.open(QIODevice::ReadOnly));
        QVERIFY(json.readAll().endsWith("\"lanes\":[\n{\"from\":3,\"to\":1,\"one_way\":true,\"wormhole\":true}\n]}\n"));
        shop.output("lane test.galaxy Ash Cedar --cut");
        QCOMPARE(pairsIn(shop), u"3-4"_s);
    }
};

QTEST_GUILESS_MAIN(LaneCommandsTest)
#include "LaneCommandsTest.moc"
