#include "Workshop.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"

using namespace starwright;

class FilterCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSavedFilterOutlivesItsStarThoughFewStarsAreLoaded()
    {
        const Workshop shop(galaxyOf({{"Far", {90, 0, 0}}, {"Sol", {1, 2, 3}}, {"Near", {2, 2, 3}}}));
        QCOMPARE(shop.output("filter test.galaxy"), QString());
        shop.output("filter test.galaxy Home --where within(5,Sol)");
        shop.output("filter test.galaxy Away --where !filter(Home)");
        QCOMPARE(shop.output("query test.galaxy pinned --fields name").simplified(), u"name Sol");

        shop.output("edit test.galaxy --where id=2 --set name=Sun");
        shop.output("filter test.galaxy home --rename Core");
        QCOMPARE(shop.output("filter test.galaxy"), u"Core  within(5, Sun)\nAway  !filter(Core)\n");
        QCOMPARE(shop.output("query test.galaxy id=3&filter(Core) --count"), u"1\n");

        QVERIFY(shop.run("delete test.galaxy --where id=2").err.contains(u"\"Core\" names Sun"));
        QCOMPARE(shop.output("filter test.galaxy Core"), u"within(5, 1, 2, 3)\n");
        QCOMPARE(shop.output("query test.galaxy id>0 --count"), u"2\n");

        QCOMPARE(shop.run("filter test.galaxy Core --remove").exitCode, 1);
        QCOMPARE(shop.run("filter test.galaxy --remove").exitCode, 2);
        QCOMPARE(shop.run("filter test.galaxy Away --remove --rename B").exitCode, 2);
        shop.output("filter test.galaxy Away --delete --dry-run");
        shop.output("filter test.galaxy Away --remove");
        QCOMPARE(shop.run("filter test.galaxy Away").exitCode, 1);
    }
};

QTEST_GUILESS_MAIN(FilterCommandTest)
#include "FilterCommandTest.moc"
