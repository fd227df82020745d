#include "cli/Workshop.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"

#include <QJsonDocument>
#include <QJsonValue>

using namespace starwright;

class FieldCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void newFieldsWorkAtOnce()
    {
        const Workshop shop(sampleGalaxy(3));
        shop.output("field test.galaxy security --type number --min -1 --max 1 --default 0.5");
        shop.output("field test.galaxy giver --type star");
        shop.output("field test.galaxy banner --type Colour --default F80 --private");
        shop.output("edit test.galaxy --where id=2 --set security=-0.25 giver=id:3");
        QCOMPARE(shop.output("query test.galaxy --fields id,security,giver,banner --sort security"),
                 u"id,security,giver,banner\n2,-0.25,3,#ff8800\n1,0.5,,#ff8800\n3,0.5,,#ff8800\n"_s);
        QVERIFY(shop.output("field test.galaxy").contains(u"-1 to 1; default 0.5"));
        const QJsonDocument info = QJsonDocument::fromJson(shop.output("info test.galaxy --json").toUtf8());
        QCOMPARE(info[u"fields"][2][u"private"], QJsonValue(true));
    }

    void fieldIsChangedAndRemoved()
    {
        const Workshop shop(sampleGalaxy(2));
        shop.output("field test.galaxy economy --type choice --choices mining,trade --default mining");
        shop.output("field test.galaxy economy --rename work --rename-choice MINING=ore");
        shop.output("add test.galaxy --set name=Haven");
        shop.output("field test.galaxy work --type text");
        QCOMPARE(shop.sql("SELECT work FROM stars"), u"ore|ore|ore"_s);
        shop.output("field test.galaxy work --remove");
        QCOMPARE(shop.output("field test.galaxy"), QString());
    }

    void refusalChangesNothing()
    {
        const Workshop shop(sampleGalaxy(2));
        shop.output("field test.galaxy tier --type int --default 3");
        const QByteArray bytes = shop.bytes();
        for (const auto& [command, exitCode] : {std::pair("field test.galaxy a --type date", 2),
                                                {"field test.galaxy --type text", 2},
                                                {"field test.galaxy tier --min low", 2},
                                                {"field test.galaxy TIER --type text", 1},
                                                {"field test.galaxy tier --max 2 --default 1", 1},
                                                {"field test.galaxy mass --remove", 1},
                                                {"field test.galaxy tier --remove --dry-run", 0}})
            QCOMPARE(shop.run(command).exitCode, exitCode);
        QCOMPARE(shop.bytes(), bytes);
    }
};

QTEST_GUILESS_MAIN(FieldCommandTest)
#include "FieldCommandTest.moc"
