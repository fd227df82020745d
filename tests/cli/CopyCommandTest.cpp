#include "Workshop.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"

using namespace starwright;

class CopyCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void copiesWithinAFileAndIntoAnother()
    {
        const Workshop shop(galaxyOf({{"Ash", {0.1, 0, 0}}, {"Birch", {2, 0, 0}}}));
        const QString id = shop.output("copy test.galaxy --where id=1 --offset 0.2,0,-1").trimmed();
        QCOMPARE(shop.output("query test.galaxy pinned --fields id,name,x,z"),
                 u"id,name,x,z\n%1,Ash (2),0.3,-1\n"_s.arg(id));

        shop.output("generate other.galaxy --stars 10");
        const QByteArray before = shop.bytes();
        shop.output("copy test.galaxy --where id=2 --into other.galaxy --offset -1,0,0");
        QCOMPARE(shop.output("query other.galaxy pinned --fields name,x"), u"name,x\nBirch,1\n"_s);
        QCOMPARE(shop.run("copy test.galaxy --where id=2 --offset 1,two").exitCode, 2);
        QCOMPARE(shop.run("copy test.galaxy --where id=2 --into none.galaxy").exitCode, 1);
        shop.output("copy test.galaxy --where id=2 --dry-run");
        shop.output("copy test.galaxy --where id=99");
        QCOMPARE(shop.bytes(), before);
    }
};

QTEST_GUILESS_MAIN(CopyCommandTest)
#include "CopyCommandTest.moc"
