#include "cli/Workshop.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"

using namespace starwright;

namespace {

Galaxy fourStars()
{
    return galaxyOf({{"Sol", {0, 0, 0}}, {"Near", {5, 0, 0}}, {"Vega", {100, 0, 0}}, {"Far", {160, 0, 0}}});
}

} // namespace

/// The faction, territories and stations commands.
class FactionCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void factionsAreAddedGrownRenamedAndRemoved()
    {
        const Workshop shop(fourStars());
        const auto holders = [&] { return shop.output("query test.galaxy --fields faction").simplified(); };
        shop.output("faction test.galaxy Home --capital Sol --color #112233");
        shop.output("faction test.galaxy Rim --capital Vega --reach 20");
        shop.output("territories test.galaxy");
        QVERIFY(shop.output("faction test.galaxy").simplified().contains(u"Home 3 #112233 Sol 1 - -"));
        shop.output("faction test.galaxy rim --reach none --rename Edge");
        shop.output("territories test.galaxy --where \"x > 50\"");
        QCOMPARE(holders(), u"faction Home Home Edge Edge"_s);
        shop.output("faction test.galaxy Home --remove");
        QCOMPARE(shop.output("query test.galaxy \"faction != Edge\" --count").trimmed(), u"2"_s);
    }

    void stationsTakeAShareOrACount()
    {
        const Workshop shop(fourStars());
        const auto count = [&] { return shop.output("query test.galaxy station --count").toInt(); };
        shop.output("stations test.galaxy --where id>0 --share 50%");
        QCOMPARE(count(), 2);
        const Run run = shop.run("stations test.galaxy --where id>0 --count 4 --spacing 10 --replace");
        QVERIFY2(run.err.contains(u"only 3 of the 4"), qPrintable(run.err));
        QCOMPARE(count(), 3);
    }

    void faultsHaveTheirExitCodes()
    {
        const Workshop shop(fourStars());
        for (const char* usage : {"faction test.galaxy --remove", "faction test.galaxy A --weight 0",
                                  "stations test.galaxy --where id>0", "stations test.galaxy --where id>0 --share 3"})
            QCOMPARE(shop.run(usage).exitCode, 2);
        for (const char* failure : {"territories test.galaxy", "faction test.galaxy A --rename B"})
            QCOMPARE(shop.run(failure).exitCode, 1);
    }
};

QTEST_GUILESS_MAIN(FactionCommandsTest)
#include "FactionCommandsTest.moc"
