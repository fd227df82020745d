#include "cli/Workshop.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"

using namespace starwright;

namespace {

Galaxy trio()
{
    return galaxyOf({{"Hub", {10, 10, 0}}, {"Spoke", {20, 10, 0}}, {"Far", {-90, -90, 0}}});
}

} // namespace

class MoveCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scalesThenTurnsThenShiftsAboutAStarThatIsNotMoved()
    {
        const Workshop shop(trio());
        shop.output("move test.galaxy --where \"id = 2\" --scale 2 --rotate -90 --by -1,0,5 --about Hub");
        const Galaxy moved = shop.load()->galaxy;
        QVERIFY(moved.position(1) == Vec3(9, -10, 5));
        QVERIFY(moved.position(0) == trio().position(0));
        QCOMPARE(shop.output("query test.galaxy pinned --fields name"), u"name\nSpoke\n"_s);
    }

    void turnsRoundAnotherAxis()
    {
        const Workshop shop(trio());
        shop.output("move test.galaxy --where \"x > 0\" --rotate 90 --axis x --about 0,0,0");
        QVERIFY(shop.load()->galaxy.position(1) == Vec3(20, 0, 10));
    }

    void aFaultOrADryRunChangesNothing()
    {
        const Workshop shop(trio());
        const QByteArray before = shop.bytes();
        for (const char* options : {"", "--by 5", "--scale 0", "--rotate x", "--rotate 5 --axis w"})
            QCOMPARE(shop.run((QByteArray("move test.galaxy --where x>0 ") + options).constData()).exitCode, 2);
        QCOMPARE(shop.run("move test.galaxy --where x>0 --scale 2 --about Nowhere").exitCode, 1);
        QCOMPARE(shop.run("move test.galaxy --where x>0 --by 1e13,0,0").exitCode, 1);
        QCOMPARE(shop.run("move test.galaxy --where x>0 --by 1,0,0 --dry-run").exitCode, 0);
        QCOMPARE(shop.bytes(), before);
    }
};

QTEST_GUILESS_MAIN(MoveCommandTest)
#include "MoveCommandTest.moc"
