#include "cli/Workshop.h"
#include "support/Checks.h"
#include "support/SampleGalaxy.h"

using namespace starwright;

namespace {

/// Gives star 1, Sol, a stored system of one planet, by plain SQL.
void storeSol(const Workshop& shop)
{
    shop.sql(R"(UPDATE stars SET name = 'Sol', system = '{"bodies": [
        {"id": 0, "kind": "star", "name": "{star}", "mass_solar": 1, "radius_km": 695700, "luminosity_solar": 1},
        {"id": 1, "parent": 0, "kind": "planet", "name": "Earth", "mass_solar": 3e-6, "radius_km": 6371,
         "habitable": true, "semi_major_axis_au": 1, "period_days": 365.25}]}' WHERE id = 1)");
}

QString countsOfSol(const Workshop& shop)
{
    return shop.output("query test.galaxy id=1 --fields planets,habitable,stations").section(u'\n', 1, 1);
}

} // namespace

class BodyCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsAreSavedExportedAndReadableBySql()
    {
        const Workshop shop(sampleGalaxy(3));
        storeSol(shop);
        QCOMPARE(shop.output("body test.galaxy Sol --add station --parent earth --set name=Gate owner=League "
                             "services=fuel,repair"),
                 u"2\n"_s);
        QCOMPARE(shop.output("body test.galaxy id:1 Earth --duplicate --set semi_major_axis_au=30"), u"3\n"_s);
        QCOMPARE(countsOfSol(shop), u"2,2,2"_s);
        QVERIFY(shop.output("system test.galaxy Sol").contains(u"Earth 2: "));
        shop.output("body test.galaxy Sol id:3 --remove");
        shop.output("body test.galaxy Sol Gate --parent Sol");
        QCOMPARE(
            shop.sql(
                "SELECT value ->> 'parent', value ->> 'owner' FROM stars, json_each(nullif(system, ''), '$.bodies') "
                "WHERE value ->> 'kind' = 'station'"),
            u"0|League"_s);
        const QString json = shop.output("system test.galaxy Sol --json");
        QVERIFY(json.contains(uR"("services":["fuel","repair"])") && json.contains(uR"("temperature_k":5772)"));

        shop.output("reroll test.galaxy id:1 --seed 4");
        QCOMPARE(shop.sql("SELECT system, stations FROM stars WHERE id = 1"), u"|1"_s);
    }

    void countsAgreeWithTheSystemAfterPlainSql()
    {
        const Workshop shop(sampleGalaxy(3));
        shop.sql("UPDATE stars SET planets = 2, habitable = 5, stations = 4 WHERE id = 1");
        QCOMPARE(countsOfSol(shop), u"2,2,4"_s);
        storeSol(shop);
        QCOMPARE(shop.sql("SELECT planets, habitable, stations FROM stars WHERE id = 1"), u"1|1|0"_s);
        shop.sql("UPDATE stars SET planets = 9, stations = 2 WHERE id = 1");
        QCOMPARE(countsOfSol(shop), u"1,1,2"_s);
        QCOMPARE(shop.output("system test.galaxy Sol --json").count(uR"("kind":"station")"), 2);
    }

    void aBadStoredSystemIsNamedAtLoad_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<QByteArray>("reason");
        const auto row = [](const char* change, const char* reason) {
            QTest::newRow(change) << QByteArray(change) << QByteArray(reason);
        };
        row("'planets'", "not JSON");
        row("replace(system, '365.25', '1e999')", "not JSON");
        row("'[]'", "\"bodies\" is missing");
        row("json_set(system, '$.bodies[0].parent', 1)", "cycle");
        row("json_set(system, '$.bodies[1].parent', 1)", "orbit itself");
        row("json_set(system, '$.bodies[1].id', 0)", "id of its own");
        row("json_set(system, '$.bodies[1].mass_solar', -1)", "negative");
        row("json_set(system, '$.bodies[1].mass_solar', 1e300)", "cannot be used");
        row("json_set(system, '$.bodies[1].kind', 'comet')", "\"kind\"");
        row("json_set(system, '$.bodies[1].mass', 1)", "no key \"mass\"");
        row("json_set(system, '$.bodies[0].kind', 'barycenter')", "Just two");
    }
    void aBadStoredSystemIsNamedAtLoad()
    {
        QFETCH(QByteArray, change);
        QFETCH(QByteArray, reason);
        const Workshop shop(sampleGalaxy(3));
        storeSol(shop);
        shop.sql(QByteArray("UPDATE stars SET system = " + change + " WHERE id = 1").constData());
        VERIFY_ERROR(shop.load(), "Star 1, column \"system\"");
        VERIFY_ERROR(shop.load(), reason);
    }

    void aFaultOrADryRunChangesNothing()
    {
        const Workshop shop(sampleGalaxy(3));
        storeSol(shop);
        const QByteArray before = shop.bytes();
        const auto exitCode = [&](const char* options) {
            return shop.run(QByteArray(QByteArray("body test.galaxy Sol ") + options).constData()).exitCode;
        };
        for (const char* options :
             {"", "Earth", "--add comet", "--add moon", "Earth --add moon", "Earth --remove --duplicate"})
            QCOMPARE(exitCode(options), 2);
        for (const char* options :
             {"Mars --remove", "Sol --remove", "Earth --parent Earth", "Earth --set eccentricity=1",
              "Earth --set mass_solar=nan", "--add planet --set colour=red"})
            QCOMPARE(exitCode(options), 1);
        QCOMPARE(exitCode("--add star --dry-run"), 0);
        shop.output("reroll test.galaxy Sol --dry-run");
        QCOMPARE(shop.bytes(), before);
    }
};

QTEST_GUILESS_MAIN(BodyCommandTest)
#include "BodyCommandTest.moc"
