#include "Workshop.h"
#include "support/Checks.h"

#include <QDir>

namespace starwright {

class SkyCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesAndReplacesASkyWithoutADisplay()
    {
        const Workshop shop;
        shop.output("generate small.galaxy --stars 300");
        shop.output("sky small.galaxy id:1 out/sky --size 32 --exposure 1");
        QCOMPARE(QDir(shop.path(u"out/sky"_s)).entryList(QDir::Files).size(), 7);
        QCOMPARE(shop.run("sky small.galaxy id:2 out/sky --size 32 --no-background").exitCode, 0);
    }

    void refusesBadRequests()
    {
        const Workshop shop;
        shop.output("generate small.galaxy --stars 300");
        QCOMPARE(shop.run("sky small.galaxy id:1 out --size 4097").exitCode, 2);
        QCOMPARE(shop.run("sky small.galaxy Nowhere out").exitCode, 1);
        QVERIFY(shop.run("sky small.galaxy id:1 small.galaxy").err.contains(u"is not a folder"));
        QCOMPARE(shop.folderContents(), QStringList{u"small.galaxy"_s});
    }
};

} // namespace starwright

QTEST_GUILESS_MAIN(starwright::SkyCommandTest)
#include "SkyCommandTest.moc"
