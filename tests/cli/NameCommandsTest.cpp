#include "cli/Workshop.h"
#include "support/Checks.h"
#include "support/PlacedStars.h"

#include <QRegularExpression>

using namespace starwright;

namespace {

Galaxy fourStars()
{
    return galaxyOf({{"Sol", {0, 0, 0}}, {"Vega, Old", {5, 0, 0}}, {"SOL", {9, 0, 0}}, {"vega, old", {20, 0, 0}}});
}

QString names(const Workshop& shop)
{
    return shop.sql("SELECT name FROM stars ORDER BY id");
}

} // namespace

class NameCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDryRunShowsTheNamesThatARealOneGives()
    {
        const Workshop shop(fourStars());
        const QByteArray before = shop.bytes();
        const QString preview = shop.output("rename test.galaxy --where id=3 --style guttural --seed 4 --dry-run");
        QCOMPARE(shop.bytes(), before);
        QCOMPARE(shop.output("rename test.galaxy --where id=3 --style guttural --seed 4"), QString());
        QVERIFY(preview.simplified().endsWith(u"3 SOL "_s + shop.sql("SELECT name FROM stars WHERE id = 3")));
    }

    void replacesTextAndThenSparesIt()
    {
        const Workshop shop(fourStars());
        shop.output(R"(rename test.galaxy --where id=2 --find "a, old" --replace a)");
        shop.output("rename test.galaxy --where id>1 --pattern N-{n:02}");
        QCOMPARE(names(shop), u"Sol|Vega|N-01|N-02");
        shop.output("rename test.galaxy --where id>1 --pattern N-{n:02} --include-hand-given");
        QCOMPARE(names(shop), u"Sol|N-01|N-02|N-03");
    }

    void refusesWrongOptions()
    {
        const Workshop shop(fourStars());
        QCOMPARE(shop.run("rename test.galaxy --where id>0").exitCode, 2);
        QCOMPARE(shop.run("rename test.galaxy --where id>0 --style bayer --pattern x").exitCode, 2);
        QCOMPARE(shop.run("rename test.galaxy --where id>0 --find a").exitCode, 2);
        QCOMPARE(shop.run("rename test.galaxy --where id>0 --style elvish").exitCode, 1);
        QCOMPARE(shop.run("style test.galaxy --remove").exitCode, 2);
        QCOMPARE(shop.run("style test.galaxy Mine --learn missing.txt").exitCode, 1);
    }

    void learnsAStyleFromAWindowsFile()
    {
        const Workshop shop(fourStars());
        QFile file(shop.path(u"towns.txt"_s));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("\xef\xbb\xbfМосква\r\n\r\nСамара, Казань\r\nКалуга");
        file.close();
        shop.output("style test.galaxy Towns --learn towns.txt");
        QVERIFY(shop.load()->galaxy.chart().learnedStyles
                == std::vector<LearnedStyle>({{"Towns", {"Москва", "Самара", "Казань", "Калуга"}}}));
        shop.output("style test.galaxy towns --rename Rus");
        shop.output("rename test.galaxy --where id>0 --style rus");
        QVERIFY(names(shop).contains(QRegularExpression(u"^[А-я|]+$"_s)));
        QVERIFY(shop.output("style test.galaxy").contains(u"Rus"));
        shop.output("style test.galaxy Rus --remove");
        QVERIFY(!shop.output("style test.galaxy").contains(u"Rus"));
    }

    void listsAndRenamesDuplicates()
    {
        const Workshop shop(fourStars());
        QCOMPARE(shop.output("duplicates test.galaxy"), u"name,id\nSol,1\nSOL,3\n\"Vega, Old\",2\n\"vega, old\",4\n");
        shop.output("duplicates test.galaxy --rename");
        QCOMPARE(names(shop), u"Sol|Vega, Old|SOL 2|vega, old 2");
    }
};

QTEST_GUILESS_MAIN(NameCommandsTest)
#include "NameCommandsTest.moc"
